// What a host's bundler, type checker and editor read.
import { readdir, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { node, ROOT } from '../run.mjs';
import { inlining, SHARED_OPTIONS } from './bundle.mjs';
import { literalsPlugin } from './literals.mjs';

/** One module for each source file, so that a host's bundler can drop what the host does not use. */
export async function buildModules(worker) {
  const sources = (await readdir(join(ROOT, 'src'), { recursive: true })).map((file) => file.replaceAll(sep, '/'));
  const bundledApart = /^locales\/|^ai\/worker\.ts$/;
  await build({
    ...SHARED_OPTIONS,
    entryPoints: sources
      .filter((file) => /(?<!\.d)\.ts$/.test(file) && !bundledApart.test(file))
      .map((file) => `src/${file}`),
    outbase: 'src',
    outdir: 'dist/lib',
    define: inlining(worker),
    plugins: [literalsPlugin],
  });
  // The client looks for the worker's file beside itself.
  await writeFile(join(ROOT, 'dist/lib/ai/reversi-worker.js'), worker);
}

export const buildTypes = () => node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json');

export const buildManifest = () =>
  node(
    'node_modules/@custom-elements-manifest/analyzer/cem.js',
    'analyze',
    '--config',
    'scripts/build/manifest.config.mjs',
  );
