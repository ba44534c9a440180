import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import * as commands from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, chromiumPath, firefoxPath } from './scripts/browsers.mjs';
import { bundleWorker, inlining } from './scripts/build/bundle.mjs';
import { ROOT } from './scripts/run.mjs';
import { browserCounter } from './scripts/test/counts.mjs';

const worker = await bundleWorker();

const launchOptions =
  process.env.TEST_BROWSER === 'firefox'
    ? { browser: 'firefox', executablePath: firefoxPath(), args: [] }
    : { executablePath: await chromiumPath(), args: CHROMIUM_FLAGS };

/** Serves src as the build would: `.js` names its TypeScript, and the worker's file is beside any module. */
const sourcePlugin = {
  name: 'source',
  resolveImport({ source, context }) {
    const typescript = source.replace(/\.js$/, '.ts');
    const folder = source.startsWith('.') ? join(ROOT, context.path, '..') : ROOT;
    if (/^[./]/.test(source) && existsSync(join(folder, typescript))) return typescript;
  },
  serve({ path }) {
    if (path.endsWith('/reversi-worker.js')) return worker;
  },
};

export default {
  rootDir: ROOT,
  files: 'test/**/*.browser.js',
  // Lit as it ships, which is also quicker than its development build.
  nodeResolve: { exportConditions: ['default'] },
  browsers: [chromeLauncher({ launchOptions })],
  // Real keys and the mouse reach only the page in front.
  concurrency: 1,
  // Generous, so that a busy machine fails no test.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000, forbidOnly: Boolean(process.env.CI) } },
  reporters: [defaultReporter({ reportTestProgress: false }), browserCounter()],
  plugins: [
    sourcePlugin,
    esbuildPlugin({
      ts: true,
      target: 'es2022',
      tsconfig: join(ROOT, 'tsconfig.json'),
      define: inlining(worker),
    }),
    commands.a11ySnapshotPlugin(),
    commands.emulateMediaPlugin(),
    commands.sendKeysPlugin(),
    commands.sendMousePlugin(),
    commands.setViewportPlugin(),
  ],
};
