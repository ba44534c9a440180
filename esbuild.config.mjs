// Writes dist/. With --site, only the bundles and the site: enough to play, and quicker.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { buildSite } from './scripts/build-site.mjs';
import { buildBundles, BUNDLES } from './scripts/build/bundles.mjs';
import { buildEmbedded } from './scripts/build/embedded.mjs';
import { checkExports } from './scripts/build/exports.mjs';
import { buildManifest, buildModules } from './scripts/build/package.mjs';
import { BOARD_BUDGET, boardSize, fileSize, printSize } from './scripts/build/sizes.mjs';
import { buildTypes } from './scripts/build/types.mjs';
import { ROOT } from './scripts/run.mjs';

async function buildBundlesAndSite(embedded) {
  const names = await buildBundles(embedded);
  await buildSite();
  for (const name of names) printSize(`dist/${name}`, await fileSize(`dist/${name}`), BUNDLES[name]?.budget);
}

const { site: siteOnly } = parseArgs({ options: { site: { type: 'boolean' } } }).values;

process.chdir(ROOT);
await rm('dist', { recursive: true, force: true });
const embedded = await buildEmbedded();

if (siteOnly) {
  await buildBundlesAndSite(embedded);
} else {
  await Promise.all([buildTypes(), buildManifest(), buildModules(embedded), buildBundlesAndSite(embedded)]);
  checkExports(Object.keys(BUNDLES));
  printSize('reversi-elements/board, with Lit', await boardSize(), BOARD_BUDGET);
}
