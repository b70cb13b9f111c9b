import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

async function violationsOf(axe: AxeBuilder) {
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ''}`),
  );
}

async function showTheme(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  // A colour caught halfway through a transition would fail the contrast check.
  await page.evaluate(() => {
    const finite = document
      .getAnimations()
      .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
    for (const animation of finite) animation.finish();
  });
}

/** Checks the screen as it stands against every axe rule, and its contrast in the dark theme too. */
export async function expectAccessible(page: Page): Promise<void> {
  // The app has no frames, and this mode spares axe a second tab for each run.
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await showTheme(page, 'dark');
  expect(
    await violationsOf(axe().withRules(['color-contrast', 'link-in-text-block'])),
    'dark theme',
  ).toEqual([]);
  await showTheme(page, 'light');
  expect(await violationsOf(axe()), 'light theme').toEqual([]);
}
