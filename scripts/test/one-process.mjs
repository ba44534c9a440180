// one-process.mjs KIND [files]. Unlike `node --test`, it loads the source once and starts one Chromium for all files.
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { kindOf, testFiles } from './files.mjs';

const [kind, ...paths] = process.argv.slice(2);
const files = testFiles(paths.length ? paths : ['test']).filter((file) => kindOf(file) === kind);

// One suite, so that no test starts until all are known, and the closing hooks run after the last.
describe(kind, { concurrency: kind === 'dist' ? 3 : 1 }, async () => {
  for (const file of files) {
    await import(pathToFileURL(file)).catch((error) => void test(`${file} loads`, () => Promise.reject(error)));
  }
});
