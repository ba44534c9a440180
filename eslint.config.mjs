import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { structureRules } from './scripts/lint/structure.mjs';

export default defineConfig(
  globalIgnores(['dist', '.cache']),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'object-shorthand': 'error', 'prefer-const': 'error' },
  },

  {
    files: ['{src,demo,guidebook}/**/*.ts'],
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
      // Lit calls a template's handlers with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    // AssemblyScript: a field needs its type, numbers are conditions, and a class of static methods is how to inline.
    files: ['src/coach/kernel/*.ts'],
    rules: {
      '@typescript-eslint/no-extraneous-class': 'off',
      '@typescript-eslint/no-inferrable-types': 'off',
      '@typescript-eslint/no-unnecessary-type-conversion': 'off',
      // Its 64-bit literals are exact.
      'no-loss-of-precision': 'off',
    },
  },

  structureRules(import.meta.dirname),

  { files: ['*.mjs', 'scripts/**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // Tests in Node hand functions to a page, so they see both sets of globals.
  { files: ['test/**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/**/*.browser.js'], languageOptions: { globals: globals.mocha } },
);
