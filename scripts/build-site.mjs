import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
// The package's index also loads Rollup and Babel, which takes seconds.
import { getManifest } from 'workbox-build/build/get-manifest.js';
import { bundle } from './build/bundle.mjs';
import { ROOT } from './run.mjs';

const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');

/** Each source folder, and where it goes in the site. */
const FOLDERS = { demo: '.', guidebook: 'guidebook' };
/** What the site takes from dist/. Its scripts load these files and never bundle them again. */
const BUNDLES = ['reversi.js', 'reversi-coach.js', 'reversi-worker.js', 'locales'];
const SCRIPTS = {
  'demo/shared/main.ts': 'shared/main.js',
  'demo/hub/main.ts': 'hub/main.js',
  'demo/games/main.ts': 'games/main.js',
  'demo/embed/main.ts': 'embed/main.js',
  'guidebook/main.ts': 'guidebook/main.js',
};

/** What makes a page part of the installable, offline app. `root` leads from the page to the site's folder. */
const sharedHead = (root) => `
    <link rel="manifest" href="${root}/manifest.webmanifest" />
    <link rel="icon" href="${root}/icons/icon.svg" type="image/svg+xml" />
    <link rel="apple-touch-icon" href="${root}/icons/apple-touch-icon.png" />
    <link rel="stylesheet" href="${root}/shared/site.css" />
    <script type="module" src="${root}/shared/main.js"></script>
  `;

const isServed = (file) => !/\.(ts|md)$/.test(file);

async function copyFolder(source, target) {
  await cp(join(ROOT, source), join(SITE, target), { recursive: true, filter: isServed });
  for (const name of (await readdir(join(ROOT, source))).filter((file) => file.endsWith('.html'))) {
    const page = join(SITE, target, name);
    const head = sharedHead(posix.relative(target, '.') || '.');
    await writeFile(page, (await readFile(page, 'utf8')).replace(/\s*(?=<\/head>)/, head));
  }
}

/** Writes the service worker that precaches every file now in `site`. */
export async function writeServiceWorker(site) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ['**/*'],
    globIgnores: ['service-worker.js'],
  });
  if (warnings.length) throw new Error(`The site would not all work offline. ${warnings.join(' ')}`);
  const define = { FILES: JSON.stringify(manifestEntries), 'process.env.NODE_ENV': '"production"' };
  await writeFile(join(site, 'service-worker.js'), await bundle('demo/service-worker.ts', { format: 'iife', define }));
}

/** Writes dist/site from the pages and the bundles, which must be built already. */
export async function buildSite() {
  for (const [source, target] of Object.entries(FOLDERS)) await copyFolder(source, target);
  for (const name of BUNDLES) await cp(join(DIST, name), join(SITE, name), { recursive: true, filter: isServed });

  const locales = (await readdir(join(SITE, 'locales'))).map((file) => basename(file, '.js'));
  const options = { external: BUNDLES.map((name) => `*/${name}`), define: { LOCALES: JSON.stringify(locales) } };
  await Promise.all(
    Object.entries(SCRIPTS).map(async ([source, target]) =>
      writeFile(join(SITE, target), await bundle(source, options)),
    ),
  );
  await writeServiceWorker(SITE);
}
