// Runs before any package is installed, so it can import only from Node.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT, run } from './run.mjs';

function isInstalled() {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** Brings node_modules in line with the lockfile, if it is not. */
export function installPackages() {
  if (isInstalled()) return;
  console.log('Installing packages with npm ci.');
  // No dependency needs its install script, and the caller builds for itself.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
