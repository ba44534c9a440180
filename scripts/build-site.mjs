import { createHash } from 'node:crypto';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { BUNDLES, folderOf } from './build/bundles.mjs';
import { ROOT } from './run.mjs';

const DIST = join(ROOT, 'dist');
const SITE = join(DIST, 'site');

/** Each source folder, and where it goes in the site. */
const FOLDERS = { demo: '.', guidebook: 'guidebook' };
/** What the site takes from dist/. Its scripts load these files and do not bundle them. */
const FROM_DIST = Object.entries(BUNDLES)
  .filter(([, { isInSite }]) => isInSite)
  .flatMap(([name, { hasParts }]) => (hasParts ? [name, folderOf(name)] : name))
  .concat('reversi-worker.js', 'locales');

/** What makes a page part of the installable, offline app. `root` leads from the page to the site's folder. */
const sharedHead = (root) => `
    <link rel="manifest" href="${root}/manifest.webmanifest" />
    <link rel="icon" href="${root}/icons/icon-192.png" />
    <link rel="apple-touch-icon" href="${root}/icons/apple-touch-icon.png" />
    <link rel="stylesheet" href="${root}/shared/site.css" />
    <script type="module" src="${root}/shared/main.js" fetchpriority="low"></script>
  `;

/** Some hosts serve a folder's page without the slash, and every relative address would be wrong. A redirect could loop. */
const RESTORE_SLASH = `<script>
      if (!['', 'index', 'index.html'].includes(location.pathname.split('/').pop())) {
        history.replaceState(history.state, '', location.pathname + '/' + location.search + location.hash);
      }
    </script>
    `;

/** The example portal has a server of its own. */
const isInSite = (path) => !relative(ROOT, path).startsWith(join('demo', 'portal'));

const isServed = (path) => isInSite(path) && !/\.(ts|md)$/.test(path);

async function filesIn(folder, isWanted) {
  const files = await readdir(join(ROOT, folder), { recursive: true });
  return files.filter((file) => isWanted(file) && isInSite(join(ROOT, folder, file)));
}

/** Most messengers show a link's picture only from a whole address, which needs the site's own in `SITE_URL`. */
const withWholeImageUrl = (html, site = process.env.SITE_URL) =>
  site ? html.replace(/(?<="og:image" content=")/, site.replace(/\/?$/, '/')) : html;

async function copyFolder(source, target) {
  await cp(join(ROOT, source), join(SITE, target), { recursive: true, filter: isServed });
  for (const name of await filesIn(source, (file) => file.endsWith('.html'))) {
    const page = join(SITE, target, name);
    const head = sharedHead(relative(dirname(page), SITE).replaceAll(sep, '/') || '.');
    const html = await readFile(page, 'utf8');
    if (!html.includes('</head>')) throw new Error(`${source}/${name} needs a </head>, for the site's shared tags.`);
    const firstScript = basename(name) === 'index.html' ? RESTORE_SLASH : '';
    await writeFile(
      page,
      withWholeImageUrl(html)
        .replace(/\s*(?=<\/head>)/, head)
        .replace(/(?=<link )/, firstScript),
    );
  }
}

/** Each main.ts is a page's script, and becomes the main.js at its place. */
async function bundleScripts(source, target, options) {
  for (const file of await filesIn(source, (name) => basename(name) === 'main.ts')) {
    await writeFile(join(SITE, target, dirname(file), 'main.js'), await bundle(join(source, file), options));
  }
}

/** A file's hash. A page also gets it as a tag, which the service worker can find after a host has edited the page. */
async function revisionOf(path) {
  const content = await readFile(path);
  const revision = createHash('sha256').update(content).digest('hex');
  if (path.endsWith('.html')) {
    await writeFile(path, String(content).replace('</head>', `<meta name="revision" content="${revision}" /></head>`));
  }
  return revision;
}

/** Writes the service worker that precaches every file now in `site`. */
export async function writeServiceWorker(site) {
  const urls = (await readdir(site, { recursive: true }))
    .filter((file) => extname(file) && file !== 'service-worker.js')
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
  const files = await Promise.all(urls.map(async (url) => ({ url, revision: await revisionOf(join(site, url)) })));
  const define = { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' };
  await writeFile(join(site, 'service-worker.js'), await bundle('demo/service-worker.ts', { format: 'iife', define }));
}

/** Writes dist/site from the pages and the bundles, which must be built already. */
export async function buildSite() {
  for (const [source, target] of Object.entries(FOLDERS)) await copyFolder(source, target);
  for (const name of FROM_DIST) await cp(join(DIST, name), join(SITE, name), { recursive: true, filter: isServed });

  const locales = (await readdir(join(SITE, 'locales'))).map((file) => basename(file, '.js'));
  const coachParts = (await readdir(join(SITE, 'reversi-coach'))).map((file) => `reversi-coach/${file}`);
  const define = { LOCALES: JSON.stringify(locales), COACH_PARTS: JSON.stringify(coachParts) };
  const options = { external: FROM_DIST.map((name) => `*/${name}`), define };
  await Promise.all(Object.entries(FOLDERS).map(([source, target]) => bundleScripts(source, target, options)));
  await writeServiceWorker(SITE);
}
