import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import * as commands from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, firefoxPath, headlessPath, TEST_FLAGS } from './scripts/browsers.mjs';
import { ROOT } from './scripts/run.mjs';
import { bundlingPlugin } from './scripts/test/bundling.mjs';
import { kindOf, testFiles } from './scripts/test/files.mjs';
import { browserTotals } from './scripts/test/reporter.mjs';

const launchOptions =
  process.env.npm_lifecycle_event === 'test:firefox'
    ? { browser: 'firefox', executablePath: firefoxPath(), args: [] }
    : { executablePath: await headlessPath(), args: [...CHROMIUM_FLAGS, ...TEST_FLAGS] };

export default {
  rootDir: ROOT,
  files: testFiles(['test']).filter((file) => kindOf(file) === 'browser'),
  browsers: [chromeLauncher({ launchOptions })],
  // Real keys and the mouse reach only the page in front.
  concurrency: 1,
  // Generous, so that a busy machine fails no test.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000, forbidOnly: Boolean(process.env.CI) } },
  // Tests provoke many warnings on purpose.
  filterBrowserLogs: ({ args }) => !/^<(reversi-\w+|coin-wallet)> /.test(args[0]),
  reporters: [defaultReporter({ reportTestProgress: false }), browserTotals],
  plugins: [
    await bundlingPlugin(),
    commands.a11ySnapshotPlugin(),
    commands.emulateMediaPlugin(),
    commands.sendKeysPlugin(),
    commands.sendMousePlugin(),
    commands.setViewportPlugin(),
  ],
};
