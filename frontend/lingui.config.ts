import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/locales/languages.ts';
import { LATER_SOURCES } from './tools/laterScreens.ts';

// Set by scripts/generate, so that its check changes nothing in the source tree.
const folder = process.env.LOCALES_DIR ?? 'src/locales';

const TESTS = '**/*.test.ts';

/** The service worker, and what it borrows from the app. */
const WORKER = ['src/worker/', 'src/features/notifications/describe.ts', 'src/api/format.ts'];

export default defineConfig({
  sourceLocale: 'en',
  locales: LANGUAGES,
  catalogs: [
    // These must come first, or their files would be taken for the last's, in a language "later.en".
    { path: `${folder}/worker.{locale}`, include: WORKER },
    { path: `${folder}/later.{locale}`, include: LATER_SOURCES, exclude: [TESTS] },
    {
      path: `${folder}/{locale}`,
      include: ['src'],
      exclude: [TESTS, 'src/worker/**', ...LATER_SOURCES.map((one) => `${one}**`)],
    },
  ],
  // Line numbers would change the catalogue with almost every edit to the code.
  format: formatter({ lineNumbers: false }),
});
