// Writes dist/. With --site, only the bundles and the site: enough to play, and quicker.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { buildSite } from './scripts/build-site.mjs';
import { buildBundles } from './scripts/build/bundles.mjs';
import { buildEmbedded } from './scripts/build/embedded.mjs';
import { buildManifest, buildModules } from './scripts/build/package.mjs';
import { printSizes } from './scripts/build/sizes.mjs';
import { buildTypes } from './scripts/build/types.mjs';
import { ROOT } from './scripts/run.mjs';

const { site: siteOnly } = parseArgs({ options: { site: { type: 'boolean' } } }).values;

process.chdir(ROOT);
await rm('dist', { recursive: true, force: true });
const embedded = await buildEmbedded();
await Promise.all([
  buildBundles(embedded).then(buildSite),
  ...(siteOnly ? [] : [buildTypes(), buildManifest(), buildModules(embedded)]),
]);
if (!siteOnly) await printSizes();
