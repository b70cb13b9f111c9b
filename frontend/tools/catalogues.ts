import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatter } from '@lingui/format-po';

const PARTS = ['', 'later.', 'worker.'];

/** Every entry of a language's catalogues, for the tests. One message can be in several. */
export async function readCatalogues(locale: string) {
  const parts = PARTS.map(async (part) => {
    const filename = resolve(import.meta.dirname, `../src/locales/${part}${locale}.po`);
    const context = { locale, sourceLocale: 'en', filename };
    const entries = await formatter().parse(readFileSync(filename, 'utf8'), context);
    return Object.entries(entries).map(([id, { message = '', context, translation }]) => ({
      part,
      id,
      english: message,
      context,
      translation,
    }));
  });
  return (await Promise.all(parts)).flat();
}
