// What a host's bundler, type checker and editor read.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { node, readJson, ROOT } from '../run.mjs';
import { buildStrictly } from './bundle.mjs';
import { FRAMEWORKS, frameworkTypes } from './framework-types.mjs';
import { literalsPlugin } from './literals.mjs';

/** One module for each source file, so that a host's bundler can drop what the host does not use. */
export async function buildModules({ define, files }) {
  const sources = (await readdir(join(ROOT, 'src'), { recursive: true })).map((file) => file.replaceAll(sep, '/'));
  const builtElsewhere = /^coach\/kernel\/|^i18n\/(?!en\/)[^/]+\/|^opponents\/levels\/worker\.ts$/;
  await buildStrictly({
    entryPoints: sources
      .filter((file) => /(?<!\.d)\.ts$/.test(file) && !builtElsewhere.test(file))
      .map((file) => `src/${file}`),
    outbase: 'src',
    outdir: 'dist/lib',
    define: { ...define, COACH_WORKER_FILE: '""' },
    plugins: [literalsPlugin],
  });
  // The client looks for the worker's file beside itself.
  await writeFile(join(ROOT, 'dist/lib/opponents/levels/reversi-worker.js'), files['reversi-worker.js']);
}

/** The custom elements manifest, and the frameworks' files that follow from it. */
export async function buildManifest() {
  const analyzer = 'node_modules/@custom-elements-manifest/analyzer/cem.js';
  await node(analyzer, 'analyze', '--config', 'scripts/build/manifest.config.mjs');
  const { modules } = readJson('dist/custom-elements.json');
  const tags = modules.flatMap(({ path, declarations }) => declarations.map((tag) => ({ ...tag, path })));
  await mkdir(join(ROOT, 'dist/lib'), { recursive: true });
  for (const [name, framework] of Object.entries(FRAMEWORKS)) {
    await writeFile(join(ROOT, `dist/lib/${name}.d.ts`), frameworkTypes(framework, tags));
  }
}
