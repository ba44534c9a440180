// Writes dist/. With --site, only the bundles and the site: enough to play, and quicker.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { buildSite } from './scripts/build-site.mjs';
import { bundleWorker } from './scripts/build/bundle.mjs';
import { buildBundles, BUNDLES } from './scripts/build/bundles.mjs';
import { checkExports } from './scripts/build/exports.mjs';
import { buildManifest, buildModules } from './scripts/build/package.mjs';
import { BOARD_BUDGET, boardSize, fileSize, printSize } from './scripts/build/sizes.mjs';
import { buildTypes } from './scripts/build/types.mjs';
import { ROOT } from './scripts/run.mjs';

async function buildBundlesAndSite(worker) {
  const names = await buildBundles(worker);
  await buildSite();
  for (const name of names) printSize(`dist/${name}`, await fileSize(`dist/${name}`), BUNDLES[name]?.budget);
}

const { site: siteOnly } = parseArgs({ options: { site: { type: 'boolean' } } }).values;

process.chdir(ROOT);
await rm('dist', { recursive: true, force: true });
const worker = await bundleWorker();

if (siteOnly) {
  await buildBundlesAndSite(worker);
} else {
  await Promise.all([buildTypes(), buildManifest(), buildModules(worker), buildBundlesAndSite(worker)]);
  checkExports(Object.keys(BUNDLES));
  printSize('reversi-elements/board, with Lit', await boardSize(), BOARD_BUDGET);
}
