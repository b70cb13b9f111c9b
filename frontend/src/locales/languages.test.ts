import { expect, test } from 'vitest';
import { bestLanguage } from './languages';

test.each([
  [['es-MX', 'en'], 'es'],
  [['fr-FR', 'DE-at', 'ja'], 'de'],
  [['en-GB', 'ja'], 'en'],
  [['est', 'constructor'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(bestLanguage(tags)).toBe(language);
});
