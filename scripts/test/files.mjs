import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { ROOT } from '../run.mjs';

const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

/** `dist` tests need a build: the end-to-end tests, and those of the package. */
export function kindOf(file) {
  if (file.endsWith('.browser.js')) return 'browser';
  return file.endsWith('.e2e.js') || file.startsWith('test/package/') ? 'dist' : 'node';
}

/** The test files at or under `paths`. */
export function testFiles(paths) {
  const all = readdirSync(join(ROOT, 'test'), { recursive: true })
    .map((file) => fromRoot(join(ROOT, 'test', file)))
    .filter((file) => /\.(test|browser|e2e)\.js$/.test(file))
    .sort();
  const chosen = paths.flatMap((path) => {
    const found = all.filter((file) => `${file}/`.startsWith(`${fromRoot(resolve(path))}/`));
    if (found.length) return found;
    throw new Error(`No tests at "${path}". Name a *.test.js, *.browser.js or *.e2e.js file in test/, or its folder.`);
  });
  return [...new Set(chosen)];
}
