import { build } from 'esbuild';
import { ROOT } from '../run.mjs';

export const SHARED_OPTIONS = {
  absWorkingDir: ROOT,
  format: 'esm',
  target: ['chrome120', 'edge120', 'firefox121', 'safari17.2'],
  logLevel: 'silent',
};

/** Runs esbuild. A warning fails the build, since it means that some code will not do what it says. */
export async function buildStrictly(options) {
  const result = await build({ ...SHARED_OPTIONS, ...options });
  const warnings = result.warnings.map(({ text, location }) => `${location?.file}:${location?.line}: ${text}`);
  if (warnings.length) throw new Error(warnings.join('\n'));
  return result;
}

async function minified(options) {
  const { outputFiles } = await buildStrictly({
    bundle: true,
    minify: true,
    legalComments: 'none',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** One entry and all that it imports, as minified code. */
export const bundle = (entry, options) => minified({ entryPoints: [entry], ...options });

/** The same for a script given as text, whose imports resolve from the project's folder. */
export const bundleScript = (contents, options) => minified({ stdin: { contents, resolveDir: ROOT }, ...options });

/** Bundles modules (paths from the project's folder) as the build does, and imports all that they export. */
export async function importBundled(...paths) {
  const code = await bundleScript(paths.map((path) => `export * from './${path}';`).join(''));
  return import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
}

export const bundleWorker = () => bundle('src/opponents/levels/worker.ts', { format: 'iife' });
