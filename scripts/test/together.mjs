// Runs the test files named on the command line in this one process, so that they share what they load and launch.
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const { values, positionals: files } = parseArgs({
  options: { 'at-once': { type: 'string' } },
  allowPositionals: true,
});

// One suite, so that no test starts until all are known, and the closing hooks run after the last.
describe('together', { concurrency: Number(values['at-once']) }, async () => {
  for (const file of files) {
    await import(pathToFileURL(file)).catch((error) => void test(`${file} loads`, () => Promise.reject(error)));
  }
});
