// The part of ESLint's settings that holds the shape of the source.
import globals from 'globals';
import { PURE_LAYERS } from './direction.mjs';
import { importsPlugin } from './imports.mjs';

const message = 'This folder is pure: take what you need as an argument.';
const PURE_GLOBALS = ['TextDecoder', 'TextEncoder', 'structuredClone'];
const IMPURE_GLOBALS = [...Object.keys(globals.browser), 'globalThis'].filter((name) => !PURE_GLOBALS.includes(name));

/** For the project in the folder `root`. */
export const structureRules = (root) => [
  {
    files: ['{src,demo,guidebook}/**/*.ts', 'scripts/**/*.{js,mjs}', '*.mjs'],
    plugins: { imports: importsPlugin(root) },
    rules: { 'imports/direction': 'error', 'imports/no-cycle': 'error', 'imports/board-texts': 'error' },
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
];
