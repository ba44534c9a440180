// package.json's `exports` is the table of entry points: dist/lib/NAME.js and its types come from src/NAME.ts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from '../run.mjs';
import { FRAMEWORK_FILES } from './framework-types.mjs';

const { exports } = readJson('package.json');

/** Every file that an entry point leads to, but for the languages, which go by a pattern. */
const TARGETS = [
  ...new Set(Object.values(exports).flatMap((target) => (typeof target === 'string' ? target : Object.values(target)))),
].filter((file) => !file.includes('*'));

/** The modules of src whose types are published, without their extension. */
export const TYPED_MODULES = TARGETS.flatMap((file) => /(?<=^\.\/dist\/lib\/).+(?=\.d\.ts$)/.exec(file) ?? []).filter(
  (name) => !(`${name}.d.ts` in FRAMEWORK_FILES),
);

/** Throws if an entry point leads nowhere, or one of `bundleNames` has none. */
export function checkExports(bundleNames) {
  const unbuilt = TARGETS.filter((file) => !existsSync(join(ROOT, file)));
  if (unbuilt.length) throw new Error(`package.json exports ${unbuilt.join(', ')}, which the build does not write.`);
  const unlisted = bundleNames.map((name) => `./dist/${name}`).filter((file) => !TARGETS.includes(file));
  if (unlisted.length) throw new Error(`Add ${unlisted.join(', ')} to package.json's exports.`);
}
