// package.json's `exports` is the table of entry points: dist/lib/NAME.js and its types come from src/NAME.ts.
import { readJson } from '../run.mjs';
import { FRAMEWORKS } from './framework-types.mjs';

const typeFiles = new Set(Object.values(readJson('package.json').exports).map(({ types }) => types));

/** The modules of src whose types are published, without their extension. */
export const TYPED_MODULES = [...typeFiles]
  .flatMap((file) => /(?<=^\.\/dist\/lib\/).+(?=\.d\.ts$)/.exec(file) ?? [])
  .filter((name) => !(name in FRAMEWORKS));
