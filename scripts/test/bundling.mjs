import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { bundleWorker } from '../build/bundle.mjs';
import { ROOT } from '../run.mjs';

const urlPathOf = (file) => `/${relative(ROOT, file).replaceAll(sep, '/')}`;

/** Inside a bundle, each module of src keeps the address that it would have if it were served alone. */
const ownAddresses = {
  name: 'own-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const address = `new URL('${urlPathOf(path)}', import.meta.url).href`;
      return { contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', address), loader: 'ts' };
    });
  },
};

/**
 * For Web Test Runner. Bundles the test files together, since a few shared chunks load far quicker than hundreds of
 * modules. Any other script of test/ is bundled when asked for, and the worker's file is served beside any module.
 */
export async function bundlingPlugin() {
  const worker = await bundleWorker();
  const outputs = new Map();

  async function bundle(entryPoints) {
    const { outputFiles } = await build({
      absWorkingDir: ROOT,
      entryPoints,
      outbase: '.',
      outdir: '.',
      allowOverwrite: true,
      write: false,
      bundle: true,
      splitting: true,
      format: 'esm',
      target: 'es2022',
      sourcemap: true,
      sourcesContent: false,
      external: ['/__web-dev-server__web-socket.js'],
      define: { WORKER_SOURCE: JSON.stringify(worker) },
      plugins: [ownAddresses],
    });
    for (const { path, text } of outputFiles) outputs.set(urlPathOf(path), text);
  }

  return {
    name: 'bundling',
    serverStart: ({ config }) => bundle(config.files),
    async serve({ path }) {
      if (path.endsWith('/reversi-worker.js')) return worker;
      if (!outputs.has(path) && /^\/test\/.*\.js$/.test(path)) await bundle([`.${path}`]);
      return outputs.get(path);
    },
  };
}
