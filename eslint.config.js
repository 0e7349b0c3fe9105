import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import baselineJs from 'eslint-plugin-baseline-js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each layer may import only the ones after it. */
const LAYERS = ['app', 'features', 'widgets', 'resources', 'session', 'shared', 'domain'];
const inSource = (...folders) => folders.map((folder) => `./src/${folder}`);

const zones = [
  ...LAYERS.map((layer, index) => ({
    target: `./src/${layer}`,
    from: inSource('server', 'sandbox', ...LAYERS.slice(0, index)),
    message: `Imports run one way: ${LAYERS.join(' → ')}.`,
  })),
  ...readdirSync(new URL('src/features', import.meta.url)).map((feature) => ({
    target: `./src/features/${feature}`,
    from: './src/features',
    except: [`./${feature}`],
    message: 'Features do not import each other. Move what both need down a layer.',
  })),
  { target: inSource('server', 'sandbox'), from: inSource('app', 'features', 'widgets') },
];

const amplify = {
  group: ['aws-amplify', 'aws-amplify/*'],
  message: 'Only session/identity.ts talks to Amplify.',
};

/** Later features, by their ids in web-features, that the oldest supported browsers have too. */
const ALSO_IN_OUR_BROWSERS = [
  'abortsignal-timeout',
  'inert',
  'keyboard-events',
  'offscreen-canvas',
  'pdf-viewer',
];

export default defineConfig(
  globalIgnores(['**/dist', '.sandbox', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [
      tseslint.configs.strictTypeChecked,
      reactHooks.configs.flat.recommended,
      jsxA11y.flatConfigs.recommended,
    ],
    plugins: { 'import-x': importX },
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'no-restricted-imports': ['error', { patterns: [amplify] }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Redux Toolkit types `selectSlice` as a method, but it is a plain function made to be passed.
      '@typescript-eslint/unbound-method': 'off',
      // Redux Toolkit spells "this thunk takes no argument" as void.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  {
    // Chrome 109, Firefox 115 and Safari 16.4 have all that every browser had by the end of 2022.
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{server,sandbox}/**'],
    plugins: { 'baseline-js': baselineJs },
    rules: {
      'baseline-js/use-baseline': [
        'error',
        {
          available: 2022,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
          ignoreFeatures: ALSO_IN_OUR_BROWSERS,
        },
      ],
    },
  },
  {
    files: ['src/session/identity.ts', 'src/server/check/signIn.ts'],
    rules: { 'no-restricted-imports': 'off' },
  },
  {
    files: ['src/{server,sandbox}/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@/resources/*', '@/session/*'],
              allowTypeImports: true,
              message: 'Node code may use the types of the browser code, and nothing else of it.',
            },
          ],
        },
      ],
    },
  },
);
