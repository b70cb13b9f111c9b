import { i18n, type Messages } from '@lingui/core';
import { createStore } from '../api/store';
import type { Language } from './languages';

const FILES = import.meta.glob<Messages>(['./*.po', '!./worker.*'], { import: 'messages' });

/** The language that this device asks for. English stands in if its text cannot be fetched. */
export const wantedLanguage = createStore<Language>('en');

const loaded = new Set<string>();
let beyondStartPage = false;

async function load(language: Language): Promise<Language> {
  const names = [`./${language}.po`, ...(beyondStartPage ? [`./later.${language}.po`] : [])];
  const missing = Object.entries(FILES).filter(
    ([name]) => names.includes(name) && !loaded.has(name),
  );
  await Promise.all(
    missing.map(async ([name, fetchMessages]) => {
      i18n.load(language, await fetchMessages());
      loaded.add(name);
    }),
  );
  return language;
}

/** Fetches the wanted language, and switches to it. Asking for a message before then throws. */
export async function showLanguage(): Promise<void> {
  const [wanted, wasBeyond] = [wantedLanguage.get(), beyondStartPage];
  const language = await load(wanted).catch(() => load('en'));
  // Another language or screen may have been asked for meanwhile.
  if (wanted !== wantedLanguage.get() || wasBeyond !== beyondStartPage) return showLanguage();
  if (language !== i18n.locale) i18n.activate(language);
}

/** Adds the text that the start page does without, now and in any language that is chosen later. */
export function loadLaterText(): Promise<void> {
  beyondStartPage = true;
  return showLanguage();
}
