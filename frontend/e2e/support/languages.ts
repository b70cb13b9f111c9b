import { expect, type Page } from '@playwright/test';
import type { Language } from '../../src/locales/languages';
import { readCatalogues } from '../../tools/catalogues';

/** A screen's pieces of text, those for screen readers and the tab's title among them. */
function textsOnScreen(): string[] {
  const app = document.getElementById('root') ?? document.body;
  const texts = [document.title];
  const nodes = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) texts.push(nodes.currentNode.textContent ?? '');
  for (const name of ['aria-label', 'title', 'placeholder'])
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name) ?? '');
  return texts.map((text) => text.trim());
}

/** Text that leaves the screen or a box around it, unless that box scrolls. */
function cutOffText(): string[] {
  function sticksOut(line: DOMRect, from: Element): boolean {
    // A negative margin, as on a chart's axis, lifts text out of its parent on purpose.
    let raised = false;
    const middle = line.top + line.height / 2;
    for (let box: Element | null = from; box && box !== document.body; box = box.parentElement) {
      const { display, marginTop, overflowX, position } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth) return false;
      const edge = box.getBoundingClientRect();
      const hasBox = display !== 'inline' && display !== 'contents';
      if (hasBox && (line.left < edge.left - 1 || line.right > edge.right + 1)) return true;
      if (/auto|scroll/.test(overflowX)) break;
      if (hasBox && !raised && (middle < edge.top + 4 || middle > edge.bottom - 4)) return true;
      raised ||= marginTop.startsWith('-');
      // It has been put outside its parent on purpose.
      if (/absolute|fixed/.test(position)) break;
    }
    return line.left < 0 || line.right > document.documentElement.clientWidth;
  }

  const app = document.getElementById('root') ?? document.body;
  const found: string[] = [];
  const nodes = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { parentElement, textContent } = nodes.currentNode;
    if (!textContent?.trim() || !parentElement?.checkVisibility()) continue;
    if (parentElement.closest('.visually-hidden')) continue;
    const range = document.createRange();
    range.selectNode(nodes.currentNode);
    const lines = [...range.getClientRects()];
    const box = parentElement.closest('svg') ?? parentElement;
    if (lines.some((line) => sticksOut(line, box))) found.push(textContent);
  }
  return found;
}

/** What a test needs to find its way in a language, and to judge a screen in it. */
export async function speaking(language: Language) {
  const entries = await readCatalogues(language);
  const everything = entries.map(({ translation }) => translation).join('\n');
  const ownWords = (text: string) => /[a-z]/i.test(text) && !everything.includes(text);
  // A message that is not in the loaded catalogue shows as its id, and an untranslated one in English.
  const whole = new Set(entries.flatMap(({ id, english }) => [id, english]).filter(ownWords));
  const phrases = entries
    .flatMap(({ english }) => english.split(/\{\w+\}|<\/?\d+>|[{}#]/))
    .filter((phrase) => /\w \w/.test(phrase) && ownWords(phrase));
  const ids = entries.map(({ id }) => id);

  return {
    say: (message: string): string => {
      const entry = entries.find(({ english, context }) => english === message && !context);
      if (!entry) throw new Error(`No message "${message}"`);
      return entry.translation;
    },
    expectWhole: async (page: Page, screen: string): Promise<void> => {
      await page.evaluate(() => document.fonts.ready.then(() => undefined));
      const missing = (await page.evaluate(textsOnScreen)).filter(
        (text) => whole.has(text) || [...ids, ...phrases].some((piece) => text.includes(piece)),
      );
      expect.soft(missing, `untranslated: ${screen}`).toEqual([]);
      expect.soft(await page.evaluate(cutOffText), `cut off: ${screen}`).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `width: ${screen}`).toBe(page.viewportSize()?.width);
    },
  };
}
