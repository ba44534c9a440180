// The files of dist/ that a page loads with no bundler.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from '../run.mjs';
import { bundle } from './bundle.mjs';
import { litOptions } from './lit.mjs';
import { bundleInParts } from './parts.mjs';

/**
 * A row for each file, which also needs its line in package.json's `exports`.
 * - `entry`: its source, a script or a style sheet.
 * - `litPolicy`: the Trusted Types name under which its copy of Lit draws, if it holds one.
 * - `globalName`: makes it a classic script, with its exports under this name.
 * - `hasParts`: what it reaches by `import()` goes into a folder of the same name, and is fetched when needed.
 * - `budget`: its greatest size, in gzipped bytes.
 * - `ceiling`: for one that misses its budget, the size that the tests hold it under.
 * - `isInSite`: whether dist/site takes a copy.
 */
export const BUNDLES = {
  'reversi.js': { entry: 'src/index.ts', litPolicy: 'lit-html', budget: 66_000, ceiling: 75_000, isInSite: true },
  'reversi.iife.js': { entry: 'src/index.ts', litPolicy: 'lit-html', globalName: 'Reversi', isInSite: true },
  'reversi-article.js': {
    entry: 'src/article.ts',
    litPolicy: 'lit-html',
    budget: 44_000,
    ceiling: 47_000,
    isInSite: true,
  },
  'reversi-files.js': { entry: 'src/files/index.ts' },
  'reversi-sync.js': { entry: 'src/sync.ts' },
  'reversi.css': { entry: 'src/reversi.css' },
  'reversi-friends.js': {
    entry: 'src/friends/index.ts',
    litPolicy: 'lit-html',
    hasParts: true,
    budget: 16_000,
    isInSite: true,
  },
  'reversi-coach.js': {
    entry: 'src/coach/script.ts',
    litPolicy: 'reversi-coach',
    hasParts: true,
    budget: 16_000,
    isInSite: true,
  },
};

export const folderOf = (name) => name.replace(/\.js$/, '');

/** A classic script, with the empty types that let TypeScript import it. */
const classicScript = (name, code) => ({ [name]: code, [name.replace(/\.js$/, '.d.ts')]: 'export {};\n' });

async function filesOfBundle(name, define) {
  const { entry, litPolicy, globalName, hasParts } = BUNDLES[name];
  const options = { inject: [], define, ...(litPolicy && litOptions(litPolicy)) };
  if (hasParts) return bundleInParts(entry, folderOf(name), options);
  if (!globalName) return { [name]: await bundle(entry, options) };

  const classic = {
    format: 'iife',
    globalName,
    define: { ...define, 'import.meta.url': 'scriptUrl' },
    inject: [...options.inject, 'scripts/build/script-url.mjs'],
  };
  return classicScript(name, await bundle(entry, { ...options, ...classic }));
}

// Escaped to ASCII, as esbuild does by default, a classic script reads the same in a page of any encoding.
const filesOfLocale = async (tag) =>
  classicScript(`locales/${tag}.js`, await bundle(`src/i18n/${tag}/index.ts`, { format: 'iife' }));

/** Writes the bundles, the workers and a script for each language but English. */
export async function buildBundles({ define, files: workers }) {
  const folders = (await readdir(join(ROOT, 'src/i18n'), { withFileTypes: true })).filter((each) => each.isDirectory());
  const tags = folders.map(({ name }) => name).filter((tag) => tag !== 'en');
  const built = await Promise.all([
    ...Object.keys(BUNDLES).map((name) => filesOfBundle(name, define)),
    ...tags.map(filesOfLocale),
  ]);
  const files = Object.assign({ 'reversi-worker.d.ts': 'export {};\n' }, workers, ...built);
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(ROOT, 'dist', path)), { recursive: true });
    await writeFile(join(ROOT, 'dist', path), text);
  }
}
