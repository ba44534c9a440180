// npm run test:reader. Runs the Orca tests on a display, a message bus and a home folder of their own.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromiumPath } from '../../scripts/browsers.mjs';
import { ROOT, run } from '../../scripts/run.mjs';

const PROGRAMS = ['orca', 'speech-dispatcher', 'xvfb-run', 'dbus-run-session', 'xdotool', 'openbox'];
const PACKAGES =
  'orca speech-dispatcher speech-dispatcher-espeak-ng xvfb xauth dbus dbus-x11 at-spi2-core xdotool openbox ' +
  'x11-xkb-utils gsettings-desktop-schemas';

const folders = (process.env.PATH ?? '').split(delimiter);
const missing = PROGRAMS.filter((program) => !folders.some((folder) => existsSync(join(folder, program))));
if (missing.length) {
  console.error(`Not found: ${missing.join(', ')}. On Debian: apt-get install --no-install-recommends ${PACKAGES}`);
  process.exit(1);
}

run('node esbuild.config.mjs --site');
const home = mkdtempSync(join(tmpdir(), 'reversi-reader-'));
mkdirSync(join(home, 'run'), { mode: 0o700 });
const tests = [process.execPath, '--test-reporter=spec', ...process.argv.slice(2), 'test/reader/all.js'];
const { status } = spawnSync('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', 'dbus-run-session', '--', ...tests], {
  cwd: ROOT,
  stdio: 'inherit',
  env: {
    PATH: process.env.PATH,
    CHROME_PATH: await chromiumPath(),
    HOME: home,
    XDG_RUNTIME_DIR: join(home, 'run'),
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    LANG: 'C.UTF-8',
  },
});
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
process.exitCode = status ?? 1;
