import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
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
  ['sharedReplay'],
  ['replay', 'profile', 'home'],
  ['analysis', 'shares', 'tutorial', 'rules'],
  ['game', 'history'],
  ['chat', 'invites', 'matchmaking', 'settings', 'watch'],
  ['accounts', 'board', 'computer', 'leaderboard', 'moderation', 'tictactoe'],
];

const featureZones = FEATURES.flatMap((row, index) =>
  row.map((feature) => ({
    target: `src/features/${feature}`,
    from: 'src/features',
    except: [feature, ...FEATURES.slice(index + 1).flat()],
  })),
);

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
  mayNotImport('features', ['app']),
  mayNotImport('ui', ['app', 'features']),
  mayNotImport('api', ['app', 'features', 'ui']),
);
