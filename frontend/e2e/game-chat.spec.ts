import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { button } from './support/shell';
import { chatLines, confirm, openChat, say } from './support/table';
import { seatPlayers } from './support/tableSetup';

const MARKUP = '<img src=x onerror="alert(1)"> <b>bold</b> &amp;';
const RIGHT_TO_LEFT = 'משחק טוב! مرحبا';
const MOST_EMOJI = '🌻'.repeat(500);

test('chat shows what was typed, counts what is unread, and can be muted or blocked', async ({
  newProfile,
}) => {
  const { blue, brown, url, play } = await seatPlayers(newProfile);
  await brown.setViewportSize({ width: 390, height: 664 });
  await Promise.all([blue.goto(url), brown.goto(url)]);
  await openChat(blue);

  await test.step('a phone shows a cue beside the board, which leads to the messages', async () => {
    await say(blue, MARKUP);
    await say(blue, RIGHT_TO_LEFT);
    const cue = button(brown, 'Go to the chat 2 unread');
    await expect(cue).toBeInViewport({ ratio: 1 });
    await cue.click();
    await expect(chatLines(brown)).toHaveText([MARKUP, RIGHT_TO_LEFT]);
    await expect(chatLines(brown).last()).toBeInViewport();
    await expect(chatLines(brown).first()).toHaveCSS('direction', 'ltr');
    await expect(chatLines(brown).last()).toHaveCSS('direction', 'rtl');
    await expect(button(brown, 'Go to the chat')).toBeAttached();
    await expectAccessible(brown);
  });

  await test.step('an emoji counts as one of the 500 characters', async () => {
    await say(blue, `${MOST_EMOJI}!`);
    await expect(blue.getByText('Too long: 501 of 500 characters')).toBeVisible();
    await say(blue, MOST_EMOJI);
    await expect(chatLines(brown)).toHaveText([MARKUP, RIGHT_TO_LEFT, MOST_EMOJI]);
    expect(await brown.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  await test.step('muting hides the opponent until it is undone', async () => {
    await play(blue, { type: 'endRound' });
    for (const page of [blue, brown]) await button(page, 'Ready').click();
    await button(brown, 'Mute').click();
    await expect(chatLines(brown)).toHaveCount(0);
    await button(blue, 'Sneaky!').click();
    await expect(chatLines(blue)).toHaveCount(4);
    await button(brown, 'Good game').click();
    await expect(chatLines(brown)).toHaveText(['Good game']);

    await button(brown, 'Unmute').click();
    await expect(chatLines(brown)).toHaveCount(5);
    await expect(brown.getByRole('log')).toContainText(/^Round 1.*🌻Round 2.*Sneaky!.*Good game$/u);
  });

  await test.step('a long chat keeps its first messages', async () => {
    await blue.close();
    await brown.goto('about:blank');
    const chatter = Array.from({ length: 100 }, (_, n) => ({ text: `Message ${n}` }));
    await Promise.all(chatter.map((body) => callApi(brown, 'POST', `${url}/chat`, body)));
    await brown.goto(url);
    await button(brown, 'Go to the chat').click();
    await expect(chatLines(brown)).toHaveCount(105);
    await expect(chatLines(brown).first()).toHaveText(MARKUP);
    await expect(chatLines(brown).last()).toBeInViewport();
  });

  await test.step('blocking ends the conversation', async () => {
    await button(brown, 'Block').click();
    await confirm(brown, 'Block');
    await expect(button(brown, 'Unblock')).toBeVisible();
    await button(brown, 'Sneaky!').click();
    await expect(brown.getByRole('alert')).toContainText('blocked');
  });
});
