// npm test [-- files or folders]. With none, it checks and tests everything. --firefox runs the browser tests there.
import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages } from './install.mjs';
import { ROOT } from './run.mjs';
import { isSiteFresh } from './test/fresh.mjs';
import * as steps from './test/steps.mjs';

const total = { passed: 0, failed: 0 };

async function count(step) {
  const { passed, failed } = await step;
  total.passed += passed;
  total.failed += failed;
  return failed === 0;
}

const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

function testFiles(paths) {
  const all = readdirSync(join(ROOT, 'test'), { recursive: true })
    .map((file) => fromRoot(join(ROOT, 'test', file)))
    .filter((file) => /\.(test|browser|e2e)\.js$/.test(file))
    .sort();
  const chosen = paths.flatMap((path) => {
    const found = all.filter((file) => `${file}/`.startsWith(`${fromRoot(resolve(path))}/`));
    if (found.length) return found;
    throw new Error(`No tests at "${path}". Name a *.test.js, *.browser.js or *.e2e.js file in test/, or its folder.`);
  });
  return paths.length ? [...new Set(chosen)] : all;
}

function kindOf(file) {
  if (file.endsWith('.browser.js')) return 'browser';
  if (file.endsWith('.e2e.js')) return 'e2e';
  return file.startsWith('test/package/') ? 'packaging' : 'node';
}

async function inFirefox(files) {
  if (!files.length) throw new Error('Only *.browser.js tests run in Firefox, and none was named.');
  const { firefoxPath } = await import('./browsers.mjs');
  console.log(`Browser: ${firefoxPath()}`);
  process.env.TEST_BROWSER = 'firefox';
  await count(steps.browserTests('Browser tests', files));
}

/** Works through the jobs in order, two at a time. */
async function twoAtOnce(jobs) {
  const work = async () => {
    while (jobs.length) await jobs.shift()();
  };
  await Promise.all([work(), work()]);
}

async function main() {
  const { values, positionals } = parseArgs({ options: { firefox: { type: 'boolean' } }, allowPositionals: true });
  const files = testFiles(positionals);
  const [node, browser, packaging, e2e] = ['node', 'browser', 'packaging', 'e2e'].map((kind) =>
    files.filter((file) => kindOf(file) === kind),
  );
  const everything = positionals.length === 0;

  installPackages();
  if (values.firefox) return inFirefox(browser);
  if (browser.length || e2e.length) {
    const { installHeadlessShell, headlessPath } = await import('./browsers.mjs');
    await installHeadlessShell();
    console.log(`Browser: ${await headlessPath()}`);
  }

  let building;
  const buildSite = () => isSiteFresh() || count(steps.build('--site'));
  const built = () => (building ??= everything || packaging.length ? count(steps.build()) : buildSite());
  const jobs = [
    browser.length && (() => count(steps.browserTests('Browser tests', browser))),
    everything && built,
    // The longest step by far, and each of its tests spends a third of its time waiting.
    e2e.length && (async () => (await built()) && count(steps.nodeTests('End-to-end tests', e2e, { atOnce: 2 }))),
    node.length && (() => count(steps.nodeTests('Node tests', node))),
    everything && (() => count(steps.lint())),
    packaging.length && (async () => (await built()) && count(steps.nodeTests('Package tests', packaging))),
    everything && (() => count(steps.types('.'))),
    everything && (() => count(steps.types('demo/portal/server'))),
    everything && (() => count(steps.format())),
  ];
  await twoAtOnce(jobs.filter(Boolean));
}

await main().catch((error) => {
  console.error(error.message);
  total.failed++;
});
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
