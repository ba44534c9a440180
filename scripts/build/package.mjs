// What a host's bundler, type checker and editor read.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { node, ROOT } from '../run.mjs';
import { inlining, SHARED_OPTIONS } from './bundle.mjs';
import { reactTypes, vueTypes } from './framework-types.mjs';
import { literalsPlugin } from './literals.mjs';

/** One module for each source file, so that a host's bundler can drop what the host does not use. */
export async function buildModules(worker) {
  const sources = (await readdir(join(ROOT, 'src'), { recursive: true })).map((file) => file.replaceAll(sep, '/'));
  const bundledApart = /^coach\/|^i18n\/(?!en\/)[^/]+\/|^opponents\/levels\/worker\.ts$/;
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
  await writeFile(join(ROOT, 'dist/lib/opponents/levels/reversi-worker.js'), worker);
}

export { buildTypes } from './types.mjs';

/** The custom elements manifest, and the types for React and Vue that follow from it. */
export async function buildManifest() {
  const analyzer = 'node_modules/@custom-elements-manifest/analyzer/cem.js';
  await node(analyzer, 'analyze', '--config', 'scripts/build/manifest.config.mjs');
  const [{ declarations }] = JSON.parse(await readFile(join(ROOT, 'dist/custom-elements.json'), 'utf8')).modules;
  await mkdir(join(ROOT, 'dist/lib'), { recursive: true });
  await writeFile(join(ROOT, 'dist/lib/react.d.ts'), reactTypes(declarations));
  await writeFile(join(ROOT, 'dist/lib/vue.d.ts'), vueTypes(declarations));
}
