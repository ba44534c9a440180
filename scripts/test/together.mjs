// Runs the test files named on the command line in this one process, so that they share what they load and launch.
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';

// No test starts until all are known: node:test runs the closing hooks as soon as it has none left.
let start;
const loaded = new Promise((resolve) => (start = resolve));
before(() => loaded);

for (const file of process.argv.slice(2)) {
  await import(pathToFileURL(file)).catch((error) => void test(`${file} loads`, () => Promise.reject(error)));
}
start();
