import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { bundleWorker } from '../build/bundle.mjs';
import { ROOT } from '../run.mjs';

/** Inside a bundle, each module of src keeps the address that it would have if it were served alone. */
const ownAddresses = {
  name: 'own-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const address = `new URL('/${relative(ROOT, path).replaceAll(sep, '/')}', import.meta.url).href`;
      return { contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', address), loader: 'ts' };
    });
  },
};

/**
 * For Web Test Runner. Serves each script of test/ as one bundle, which loads far quicker than its hundreds of modules,
 * and the worker's file beside any module.
 */
export async function bundlingPlugin() {
  const worker = await bundleWorker();
  return {
    name: 'bundling',
    async serve({ path }) {
      if (path.endsWith('/reversi-worker.js')) return worker;
      if (!/^\/test\/.*\.js$/.test(path)) return;
      const { outputFiles } = await build({
        absWorkingDir: ROOT,
        entryPoints: [`.${path}`],
        outfile: `.${path}`,
        allowOverwrite: true,
        write: false,
        bundle: true,
        format: 'esm',
        target: 'es2022',
        sourcemap: 'inline',
        sourcesContent: false,
        external: ['/__web-dev-server__web-socket.js'],
        define: { WORKER_SOURCE: JSON.stringify(worker) },
        plugins: [ownAddresses],
      });
      return outputFiles[0].text;
    },
  };
}
