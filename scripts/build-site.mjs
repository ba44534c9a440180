import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { ROOT } from './run.mjs';

const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');

/** Each source folder, and where it goes in the site. */
const FOLDERS = { demo: '.', guidebook: 'guidebook' };
const BUNDLES = ['reversi.js', 'reversi-worker.js', 'locales'];
const SCRIPTS = { 'demo/site.ts': 'site.js', 'guidebook/main.ts': 'guidebook/main.js' };

/** What makes a page part of the installable, offline app. `root` leads from the page to the site's folder. */
const sharedHead = (root) => `
    <link rel="icon" href="${root}/icons/icon.svg" type="image/svg+xml" />
    <script type="module" src="${root}/site.js"></script>
  `;

async function copyFolder(source, target) {
  await cp(join(ROOT, source), join(SITE, target), { recursive: true, filter: (file) => !/\.(ts|md)$/.test(file) });
  for (const name of (await readdir(join(ROOT, source))).filter((file) => file.endsWith('.html'))) {
    const page = join(SITE, target, name);
    const head = sharedHead(posix.relative(target, '.') || '.');
    await writeFile(page, (await readFile(page, 'utf8')).replace(/\s*(?=<\/head>)/, head));
  }
}

/** Writes dist/site from the pages and the bundles, which must be built already. */
export async function buildSite() {
  for (const [source, target] of Object.entries(FOLDERS)) if (existsSync(source)) await copyFolder(source, target);
  for (const name of BUNDLES) await cp(join(DIST, name), join(SITE, name), { recursive: true });
  for (const [source, target] of Object.entries(SCRIPTS)) {
    if (existsSync(source)) await writeFile(join(SITE, target), await bundle(source, { external: ['*/reversi.js'] }));
  }
}
