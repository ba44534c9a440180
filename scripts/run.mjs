import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a fixed command line in the project's folder, showing its output. A shell finds npm.cmd on Windows. */
export function run(commandLine, env = {}) {
  const { status } = spawnSync(commandLine, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`"${commandLine}" failed.`);
}
