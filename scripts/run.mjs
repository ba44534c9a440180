import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** `file` is a path from the project's folder. */
export const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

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

/** What a fresh Node prints, run in the project's folder. A failure's message holds its output. */
export async function node(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout.trim();
}
