// npm runs this before it packs the project, for a tarball or for a host who installs from git. It also runs it after
// an install in the project itself, which needs no build and may have left the build's tools out.
import { realpathSync } from 'node:fs';
import { ROOT } from './run.mjs';

const { INIT_CWD = ROOT, npm_command: command, npm_config_ignore_scripts: ignoreScripts } = process.env;
const installingHere = ['install', 'ci'].includes(command) && realpathSync(INIT_CWD) === realpathSync(ROOT);

// npm 10 runs `prepare` in spite of --ignore-scripts.
if (!installingHere && ignoreScripts !== 'true') {
  // The output of `npm pack` is the tarball's name alone, which scripts rely on.
  console.log = console.error;
  await import('../esbuild.config.mjs');
}
