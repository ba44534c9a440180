// What a single-file bundle needs in order to hold Lit.
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export const NOTICE = '/*! reversi-elements (MIT), with Lit (BSD-3-Clause, Copyright 2017 Google LLC) */\n';

/** Lets a server or a worker import the bundle. Lit's other builds for Node would bring a whole imitation of the DOM. */
export const guardedLitHtml = (amend = (source) => source) => ({
  name: 'guarded-lit-html',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]lit-html\.js$/ }, async ({ path }) => ({
      contents: amend(await readFile(join(dirname(path), 'node', 'lit-html.js'), 'utf8')),
    }));
  },
});
