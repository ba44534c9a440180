import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from '../../scripts/run.mjs';

export { readJson };

const locales = readdirSync(join(ROOT, 'dist/locales')).flatMap((file) => /.*(?=\.js$)/.exec(file) ?? []);

/** Every specifier of code that `exports` offers. The package can import itself by these. */
export const ENTRIES = Object.keys(readJson('package.json').exports)
  .filter((path) => !/\.(css|json)$/.test(path))
  .flatMap((path) => (path.includes('*') ? locales.map((tag) => path.replace('*', tag)) : path))
  .map((path) => `reversi-elements${path.slice(1)}`);
