// The page and the worker both need the engine. The single-file bundles hold it once, as a function that needs nothing
// around it: the page calls it, and the worker's source is that function's own text.
import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import { bundle, bundleWorker } from './bundle.mjs';

/** What the rest of the source takes from each of the engine's files. A name missing here fails the build. */
const USED = {
  decide: ['decide'],
  levels: ['bestMove', 'chooseMove'],
  notation: ['isSquare', 'opponent', 'quote', 'SQUARES'],
  position: ['Position'],
  random: ['mix'],
  replay: ['replay'],
  search: ['finish'],
};
const NAMES = Object.values(USED).flat().join();

/** Answers each import of those files, and of `one-engine`, with one module. */
const engineAs = (contents) => ({
  name: 'one-engine',
  setup({ onResolve, onLoad }) {
    const filter = new RegExp(`^one-engine$|/(${Object.keys(USED).join('|')})\\.js$`);
    onResolve({ filter }, ({ path, resolveDir }) =>
      path === 'one-engine' || join(resolveDir, path, '..') === join(ROOT, 'src/engine')
        ? { path: 'engine', namespace: 'one-engine' }
        : null,
    );
    onLoad({ filter: /./, namespace: 'one-engine' }, () => ({ contents }));
  },
});

/** The plugin for a bundle that also injects `one-engine`, which gives it WORKER_SOURCE. */
export async function oneEngine() {
  const imports = Object.entries(USED).map(([file, names]) => `import { ${names} } from './src/engine/${file}.js';`);
  const stdin = { contents: `${imports.join('')} handedOver = [${NAMES}];`, resolveDir: ROOT };
  const body = await bundle(undefined, { stdin, entryPoints: [] });
  const listener = await bundleWorker([engineAs(`export const [${NAMES}] = handedOver;`)]);
  return engineAs(`
    function engine() { let handedOver; ${body}; return handedOver; }
    export const [${NAMES}] = engine();
    export const WORKER_SOURCE = 'var handedOver=(' + engine + ')();' + ${JSON.stringify(listener)};
  `);
}
