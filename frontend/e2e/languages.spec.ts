import type { Page } from '@playwright/test';
import type { Me } from '../src/api/types';
import { LANGUAGES } from '../src/locales/languages';
import { newAccount, signUp } from './support/accounts';
import { callApi } from './support/api';
import { expectAccessible } from './support/axe';
import { INSECURE_HOST } from './support/chromium';
import { expect, PHONE, test } from './support/fixtures';
import { speaking } from './support/languages';
import { button, heading } from './support/shell';
import { hint, panel, target } from './support/table';

const expectLanguage = (page: Page, language: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

for (const language of LANGUAGES.filter((one) => one !== 'en'))
  test(`a game in ${language}, on a phone, has no missing message and nothing cut off`, async ({
    newProfile,
  }) => {
    const { say, expectWhole } = await speaking(language);
    const page = await newProfile({ ...PHONE, locale: language, reducedMotion: 'reduce' });
    const press = (label: string) => button(page, say(label)).click();
    const confirm = (label: string) => button(page.getByRole('dialog'), say(label)).click();
    const myTurn = () => expect(hint(page)).toContainText(say('Your turn.'));

    await page.goto('/');
    await expect(page.getByText(say('Nobody is waiting just now.'))).toBeVisible();
    await expectLanguage(page, language);
    await expectWhole(page, 'the start page');

    await press('Easy');
    await myTurn();
    await expectWhole(page, 'the first turn');
    // The computer may have opened.
    const point = (await page.locator('[data-place="C3"]').count()) ? 'B2' : 'C3';
    await target(page, point).click();
    await expect(panel(page, say('Moves'))).toContainText(point);
    await myTurn();
    await press('End the round…');
    await expectWhole(page, 'the question');
    await confirm('End the round');
    await expect(button(page, say('Ready'))).toBeVisible();
    await expectWhole(page, 'the score');
    await press('Ready');
    await myTurn();
    await button(page, `${say('Resign')}…`).click();
    await confirm('Resign');
    await expect(button(page, say('Rematch'))).toBeVisible();
    await expectWhole(page, 'the result');

    await page.goto(`${page.url()}/rounds/1?analysis=1`);
    await expect(page.getByRole('link', { name: say('Turning point') })).toBeVisible();
    await expectWhole(page, 'the analysis');

    await page.goto('/learn');
    await expect(page.getByText(say('Cast a stone'), { exact: true })).toBeVisible();
    await expectWhole(page, 'the tutorial');
  });

test('a visitor on plain HTTP chooses a language, for every tab, for good and for a new account', async ({
  newProfile,
  baseURL,
}) => {
  const site = new URL(baseURL ?? '');
  site.hostname = INSECURE_HOST;
  const page = await newProfile({ ...PHONE, locale: 'es-MX', baseURL: site.origin });
  const other = await page.context().newPage();
  const { username, email, password } = newAccount();
  await other.goto('/rules');
  await expect(heading(other, 'Cómo se juega')).toBeVisible();
  await page.goto('/register');
  await page.getByLabel('Nombre de usuario', { exact: true }).fill(username);

  await button(page, 'Elegir un idioma').click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect(page.getByRole('dialog')).toContainText('stammen von einem KI-Modell');
  await expectAccessible(page);
  await button(page, 'Fertig').click();
  await expect(page.getByLabel('Benutzername', { exact: true })).toHaveValue(username);
  await expect(other).toHaveTitle('Regeln · Sneaky Town');
  await other.reload();
  await expect(heading(other, 'So wird gespielt')).toBeVisible();

  await page.getByLabel('E-Mail', { exact: true }).fill(email);
  await page.getByLabel('Passwort', { exact: true }).fill(password);
  await button(page, 'Konto erstellen').click();
  // Only the browser knows this host's name.
  const me = () => page.evaluate(async () => (await fetch('/api/v1/me')).json() as Promise<Me>);
  await expect.poll(me).toMatchObject({ username, language: 'de' });
});

test('a refusal is translated, and an account takes the language of a sign-in or a choice', async ({
  newProfile,
}) => {
  const english = await newProfile();
  const { username, password } = await signUp(english);
  const saved = async () => (await callApi<Me>(english, 'GET', '/me')).language;
  const page = await newProfile({ locale: 'de' });
  async function signInWith(typed: string) {
    await page.getByLabel('Passwort', { exact: true }).fill(typed);
    await page.keyboard.press('Enter');
  }

  await page.goto('/settings');
  await page.getByLabel('Benutzername oder E-Mail').fill(username);
  await signInWith('not this one');
  await expect(page.getByRole('alert')).toHaveText('Name und Passwort passen zu keinem Konto.');
  await signInWith(password);
  await expect.poll(saved).toBe('de');

  await page.getByRole('radio', { name: '日本語' }).check();
  await expect(heading(page, '設定')).toBeVisible();
  await expect.poll(saved).toBe('ja');
  // A device that is merely open leaves it alone.
  await english.goto('/settings');
  await expect(heading(english, 'Settings')).toBeVisible();
  expect(await saved()).toBe('ja');
});

test('English stands in for a catalogue that does not load, and no page is blank', async ({
  newProfile,
}) => {
  const page = await newProfile({ locale: 'de' });
  await page.route('**/later.de-*.js', (route) => route.abort());
  await page.goto('/');
  await expectLanguage(page, 'de');
  await page.getByRole('link', { name: 'Regeln lesen' }).click();
  await expect(heading(page, 'How to play')).toBeVisible();
  await expectLanguage(page, 'en');

  await page.route('**/de-*.js', (route) => route.abort());
  await page.goto('/');
  await expect(button(page, 'Play a stranger')).toBeVisible();

  await page.route('**/en-*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Sneaky Town did not load.')).toBeVisible();
});
