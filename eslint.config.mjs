import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { PURE_LAYERS } from './.dependency-cruiser.mjs';

const message = 'This folder is pure: take what you need as an argument.';
const PURE_GLOBALS = ['TextDecoder', 'TextEncoder', 'structuredClone'];
const IMPURE_GLOBALS = [...Object.keys(globals.browser), 'globalThis'].filter((name) => !PURE_GLOBALS.includes(name));

export default defineConfig(
  globalIgnores(['dist', '.cache', '.wireit']),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'object-shorthand': 'error', 'prefer-const': 'error' },
  },

  {
    files: ['{src,demo,guidebook,scripts}/**/*.ts'],
    extends: [
      typescript.configs.strictTypeChecked,
      typescript.configs.stylisticTypeChecked,
      lit.configs['flat/recommended'],
      litA11y.configs.recommended,
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    settings: { wc: { elementBaseClasses: ['LitElement'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An empty attribute means an absent one, which `||` says.
      '@typescript-eslint/prefer-nullish-coalescing': ['error', { ignorePrimitives: { string: true, boolean: true } }],
      // It asks for `!`, which the strict rules forbid.
      '@typescript-eslint/non-nullable-type-assertion-style': 'off',
      // It is among the slowest rules, and the source has no enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      // Lit calls a template's handlers with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    // AssemblyScript: a field needs its type, numbers are conditions, and a class of static methods is how to inline.
    files: ['src/coach/kernel/*.ts', 'scripts/train/learner/*.ts'],
    rules: {
      '@typescript-eslint/no-extraneous-class': 'off',
      '@typescript-eslint/no-inferrable-types': 'off',
      '@typescript-eslint/no-unnecessary-type-conversion': 'off',
      // Its 64-bit literals are exact.
      'no-loss-of-precision': 'off',
    },
  },
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS.map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message },
        { object: 'Date', property: 'now', message },
      ],
    },
  },

  { files: ['*.mjs', 'scripts/**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // Tests in Node hand functions to a page, so they see both sets of globals.
  { files: ['test/**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/**/*.browser.js'], languageOptions: { globals: globals.mocha } },
);
