import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../run.mjs';

// V8's defaults suit a long run with cores to spare. These steps are short, and both cores are busy.
const LESS_COLLECTING = ['--min-semi-space-size=64', '--single-threaded-gc'];
const LESS_COMPILING = '--no-turbo-inlining';
const LONGEST_STEP_MS = 20 * 60_000;

/** Runs Node with `args`. Output is shown as one block, since steps overlap. Resolves to `{ passed, failed }`. */
async function step(name, args) {
  const started = Date.now();
  const scratch = await mkdtemp(join(tmpdir(), 'reversi-test-'));
  const countsFile = join(scratch, 'counts.json');
  const env = { ...process.env, TEST_COUNTS: countsFile };
  // Inherited from an outer node:test, this would silence the reporters.
  delete env.NODE_TEST_CONTEXT;
  const child = spawn(process.execPath, [...LESS_COLLECTING, ...args], {
    cwd: ROOT,
    env,
    timeout: LONGEST_STEP_MS,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const counts = await readFile(countsFile, 'utf8').then(JSON.parse, () => undefined);
  await rm(scratch, { recursive: true });

  const passed = counts?.passed ?? 0;
  const failed = counts?.failed || Number(status !== 0);
  const seconds = ((Date.now() - started) / 1000).toFixed(1);
  console.log(`${failed ? 'FAIL' : 'ok  '} ${name} (${counts ? `${passed} of ${passed + failed}, ` : ''}${seconds} s)`);
  // Web Test Runner's cursor movements would wipe other steps' lines.
  const text = stripVTControlCharacters(output).trim();
  if (text) console.log(`${text}\n`);
  return { passed, failed };
}

const tool = (name, args) => step(name, [LESS_COMPILING, ...args]);

export const format = () =>
  tool('Prettier', ['node_modules/prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.']);
export const lint = () => tool('ESLint', ['node_modules/eslint/bin/eslint.js', '--max-warnings=0']);
export const types = (project) =>
  tool(`Types in ${project}`, ['node_modules/typescript/bin/tsc', '--project', project]);
export const build = (...flags) => tool('Build', ['esbuild.config.mjs', ...flags]);

/** One process for all the files, and so one Chromium for those that drive a page. */
export const nodeTests = (name, files, { atOnce = 1 } = {}) =>
  step(name, [
    '--import=tsx',
    '--test-reporter=./scripts/test/failures.mjs',
    '--test-reporter-destination=stdout',
    '--test-reporter=./scripts/test/counts.mjs',
    '--test-reporter-destination=stdout',
    'scripts/test/together.mjs',
    `--at-once=${atOnce}`,
    ...files,
  ]);

export const browserTests = (name, files) => tool(name, ['node_modules/@web/test-runner/dist/bin.js', ...files]);
