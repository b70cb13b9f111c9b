import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports point one way: app, then features, then ui, then api. */
const mayNotImport = (folder, above) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: above.map((name) => `**/${name}/*`) }],
  },
});

/** A feature imports only from the rows below its own, so the folders form no cycle. */
const FEATURES = [
  ['host', 'sharedReplay'],
  ['replay', 'profile', 'home', 'puzzles', 'strategy'],
  ['analysis', 'shares', 'tutorial', 'rules'],
  ['game', 'history', 'join', 'lobby', 'settings'],
  ['tournaments'],
  ['mail', 'matchmaking', 'notifications', 'players', 'rematches'],
  ['chat', 'invites', 'schedule', 'watch'],
  [
    'accounts',
    'board',
    'clocks',
    'computer',
    'language',
    'leaderboard',
    'moderation',
    'tictactoe',
    'variants',
  ],
];

const featureZones = FEATURES.flatMap((row, index) =>
  row.map((feature) => ({
    target: `src/features/${feature}`,
    from: 'src/features',
    except: [feature, ...FEATURES.slice(index + 1).flat()],
  })),
);

/** Strings that are code. Any other string must be a message, so that it can be translated. */
const NOT_TEXT = {
  ignore: [
    // One token with no capital at its start: a key, a path, a class or an event's name.
    '^[^A-Z\\s]\\S*$',
    // A name in code, such as ArrowLeft, or one letter.
    '^([A-Z][a-z]+){2,}$',
    '^[A-Z]$',
    // An SVG path.
    '^M[\\d\\s.,-][\\d\\s.,MLHVCSQTAZmlhvcsqtaz-]*$',
    // A media query.
    '^(not all|\\(prefers-.*)$',
    // An HTTP method.
    '^(PUT|DELETE)$',
    '^Sneaky Town$',
  ],
  ignoreNames: ['className', 'timeZone', 'transform'],
  ignoreFunctions: ['Error', 'console.*', '*.querySelector', '*.querySelectorAll'],
};

// The patterns above take a lone lower-case word for code. These selectors find where it is text.
const WORD = 'Literal[value=/[a-z]/]';
const OUTSIDE_MESSAGE = ':not(JSXElement[openingElement.name.name=/^(Trans|Plural|Select)$/] *)';
const IN_MACRO =
  'TaggedTemplateExpression *, CallExpression[callee.name=/^(t|msg|plural|select)$/] *';
const TEXT_PROP =
  'JSXAttribute[name.name=/^(aria-label|alt|title|placeholder|label|.+Label|legend|hint)$/]';
const SHOWN = `:matches(JSXElement, JSXFragment, ${TEXT_PROP}) > JSXExpressionContainer`;
const BARE_WORDS = [
  `JSXText[value=/^\\s*[a-z]\\S*\\s*$/]${OUTSIDE_MESSAGE}`,
  `${TEXT_PROP} > ${WORD}`,
  `${SHOWN} > ${WORD}`,
  `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > ${WORD}`,
  // A word beside a value, as in `${count} wins`.
  `TemplateElement[value.raw=/^ [a-z]+\\W*$|^[a-z]+ $/]:not(${IN_MACRO})`,
];

const noBareText = {
  files: ['src/**/*.{ts,tsx}'],
  ignores: ['**/*.test.ts'],
  plugins: { lingui },
  rules: {
    'lingui/no-unlocalized-strings': ['error', NOT_TEXT],
    'no-restricted-syntax': [
      'error',
      {
        selector: `:matches(${BARE_WORDS.join(', ')})`,
        message: 'String not marked for translation. Wrap it with <Trans> or t``.',
      },
    ],
    // At module level, `t` would run before the catalogue is loaded.
    'lingui/t-call-in-function': 'error',
    // A translator sees an expression as {0}, and a variable by its name.
    'lingui/no-expression-in-message': 'error',
  },
};

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', 'src/api/schema.d.ts']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: featureZones },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  noBareText,
  mayNotImport('features', ['app']),
  mayNotImport('ui', ['app', 'features']),
  mayNotImport('api', ['app', 'features', 'ui']),
);
