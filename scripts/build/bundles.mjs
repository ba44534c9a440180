// The single files of dist/, which a page loads with no bundler.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import { bundle, importBundled, inlining } from './bundle.mjs';
import { coachInlining } from './coach.mjs';
import { litOptions } from './lit.mjs';

const { POLICY_NAME: COACH_POLICY } = await importBundled('src/coach/search/policy.ts');

/**
 * A row for each file, which also needs its line in package.json's `exports`.
 * - `entry`: its source, a script or a style sheet.
 * - `litPolicy`: the Trusted Types name under which its copy of Lit draws, if it holds one.
 * - `globalName`: makes it a classic script, with its exports under this name.
 * - `inlining`: gives more constants for esbuild's `define`.
 * - `budget`: its greatest size, in gzipped bytes.
 * - `ceiling`: for a file that misses its budget, the size that it may not grow beyond.
 * - `isInSite`: whether dist/site takes a copy.
 */
export const BUNDLES = {
  'reversi.js': { entry: 'src/index.ts', litPolicy: 'lit-html', budget: 66_000, isInSite: true },
  'reversi.iife.js': { entry: 'src/index.ts', litPolicy: 'lit-html', globalName: 'Reversi', isInSite: true },
  'reversi-article.js': { entry: 'src/article.ts', litPolicy: 'lit-html', budget: 44_000, isInSite: true },
  'reversi-sync.js': { entry: 'src/sync.ts' },
  'reversi.css': { entry: 'src/reversi.css' },
  'reversi-coach.js': {
    entry: 'src/coach/index.ts',
    litPolicy: COACH_POLICY,
    inlining: coachInlining,
    budget: 110_000,
    ceiling: 133_000,
    isInSite: true,
  },
};

/** Writes a classic script, with the empty types that let TypeScript import it. */
async function writeClassic(name, code) {
  await writeFile(join(ROOT, 'dist', name), code);
  await writeFile(join(ROOT, 'dist', name.replace(/\.js$/, '.d.ts')), 'export {};\n');
}

async function buildBundle(name, worker) {
  const { entry, litPolicy, globalName, inlining: moreInlining } = BUNDLES[name];
  const options = {
    inject: [],
    define: { ...inlining(worker), ...(await moreInlining?.()) },
    ...(litPolicy && litOptions(litPolicy)),
  };
  if (!globalName) return writeFile(join(ROOT, 'dist', name), await bundle(entry, options));

  const classic = {
    format: 'iife',
    globalName,
    define: { ...options.define, 'import.meta.url': 'scriptUrl' },
    inject: [...options.inject, 'scripts/build/script-url.mjs'],
  };
  return writeClassic(name, await bundle(entry, { ...options, ...classic }));
}

// Escaped to ASCII, as esbuild does by default, a classic script reads the same in a page of any encoding.
const buildLocale = async (tag) =>
  writeClassic(`locales/${tag}.js`, await bundle(`src/i18n/${tag}/index.ts`, { format: 'iife' }));

/** Writes the bundles, the worker and a script for each language but English. Gives their names in dist/. */
export async function buildBundles(worker) {
  const folders = (await readdir(join(ROOT, 'src/i18n'), { withFileTypes: true })).filter((each) => each.isDirectory());
  const tags = folders.map(({ name }) => name).filter((tag) => tag !== 'en');
  await mkdir(join(ROOT, 'dist/locales'), { recursive: true });
  await Promise.all([
    ...Object.keys(BUNDLES).map((name) => buildBundle(name, worker)),
    writeClassic('reversi-worker.js', worker),
    ...tags.map(buildLocale),
  ]);
  return [...Object.keys(BUNDLES), 'reversi-worker.js', ...tags.map((tag) => `locales/${tag}.js`)];
}
