import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './run.mjs';

const dist = join(ROOT, 'dist');
const site = join(dist, 'site');

/** Writes dist/site from the demo pages and the bundles, which must be built already. */
export async function buildSite() {
  await cp(join(ROOT, 'demo'), site, { recursive: true });
  for (const name of ['reversi.js', 'reversi-worker.js', 'locales']) {
    await cp(join(dist, name), join(site, name), { recursive: true });
  }
}
