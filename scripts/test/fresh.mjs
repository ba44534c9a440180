import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';

const SOURCE_FOLDERS = ['src', 'demo', 'guidebook', 'scripts'];
const SOURCE_FILES = ['esbuild.config.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];
const WRITTEN_LAST = 'dist/site/service-worker.js';

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.ctimeMs;
const allIn = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path));

/** Whether a whole build of the site began after the last change to its sources. A folder's time shows a deletion. */
export function isSiteFresh() {
  if (!changedAt(WRITTEN_LAST)) return false;
  const began = statSync(join(ROOT, 'dist')).birthtimeMs;
  return [...SOURCE_FILES, ...SOURCE_FOLDERS, ...SOURCE_FOLDERS.flatMap(allIn)].every(
    (path) => changedAt(path) < began,
  );
}
