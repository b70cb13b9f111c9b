import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../src/locales/languages.ts';
import { readCatalogues } from './catalogues.ts';

type Forms = Record<string, CompiledMessage | number | undefined>;

/** Each placeholder of a message, with the forms that it chooses between, if any. */
function placeholdersOf(message: CompiledMessage): { name: string; kind: string; forms: Forms }[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind = '', forms = {}] = token as [string, string?, Forms?];
    const inner = Object.values(forms).flatMap((form) =>
      Array.isArray(form) ? placeholdersOf(form) : [],
    );
    return [{ name, kind, forms }, ...inner];
  });
}

function shapeOf(text: string) {
  const names = placeholdersOf(compileMessageOrThrow(text)).map(({ name, kind, forms }) => {
    const showsNumber = Array.isArray(forms.other) && forms.other.includes('#');
    return [name, kind, showsNumber].join();
  });
  return { names: [...new Set(names)].sort(), tags: text.match(/<\/?\d+\/?>/g)?.sort() };
}

const english = await readCatalogues('en');

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', async (language) => {
  const entries = await readCatalogues(language);
  const translated = entries.filter(({ translation }) => translation.trim());

  test('every message is translated', () => {
    const done = new Set(translated.map(({ part, id }) => part + id));
    expect(english.length).toBeGreaterThan(0);
    expect(english.filter(({ part, id }) => !done.has(part + id))).toEqual([]);
  });

  test('a translation has the placeholders and tags of the English', () => {
    for (const { english, translation } of translated)
      expect.soft(shapeOf(translation), translation).toEqual(shapeOf(english));
  });

  test('a plural has `other`, and no form that the language lacks', () => {
    for (const { translation } of translated)
      for (const { kind, forms } of placeholdersOf(compileMessageOrThrow(translation))) {
        if (kind !== 'plural' && kind !== 'selectordinal') continue;
        const rules = new Intl.PluralRules(language, {
          type: kind === 'plural' ? 'cardinal' : 'ordinal',
        });
        const known = ['offset', ...rules.resolvedOptions().pluralCategories];
        const named = Object.keys(forms).filter((form) => !/^\d+$/.test(form));
        expect.soft(named, translation).toContain('other');
        expect.soft(known, translation).toEqual(expect.arrayContaining(named));
      }
  });

  test('a message reads the same in every catalogue that has it', () => {
    const last = new Map(translated.map(({ id, translation }) => [id, translation]));
    expect(translated.filter(({ id, translation }) => last.get(id) !== translation)).toEqual([]);
  });
});
