// Writes dist/. With --site, only the bundles and the site: enough to play, and quicker.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { buildSite } from './scripts/build-site.mjs';
import { bundle, bundleWorker, squeeze } from './scripts/build/bundle.mjs';
import { bundleCoach } from './scripts/build/coach.mjs';
import { guardedLitHtml, NOTICE } from './scripts/build/lit.mjs';
import { literalsPlugin } from './scripts/build/literals.mjs';
import { oneEngine } from './scripts/build/one-engine.mjs';
import { buildManifest, buildModules, buildTypes } from './scripts/build/package.mjs';
import { boardSize, BUDGETS, fileSize, printSize } from './scripts/build/sizes.mjs';
import { ROOT } from './scripts/run.mjs';

async function buildMain() {
  const options = {
    inject: ['scripts/build/html-element.mjs', 'one-engine'],
    plugins: [await oneEngine(), literalsPlugin, guardedLitHtml()],
  };
  await writeFile('dist/reversi.js', NOTICE + (await squeeze(await bundle('src/index.ts', options), { module: true })));

  const classic = await bundle('dist/reversi.js', {
    format: 'iife',
    globalName: 'Reversi',
    define: { 'import.meta.url': 'scriptUrl' },
    inject: ['scripts/build/script-url.mjs'],
  });
  await writeScript('dist/reversi.iife.js', NOTICE + classic);
}

async function buildCoach() {
  await writeFile('dist/reversi-coach.js', await bundleCoach());
}

/** Writes a classic script, with the empty types that let TypeScript import it. */
async function writeScript(file, code) {
  await writeFile(file, code);
  await writeFile(file.replace(/\.js$/, '.d.ts'), 'export {};\n');
}

async function buildLocales() {
  const folders = (await readdir('src/i18n', { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const tags = folders.map(({ name }) => name).filter((tag) => tag !== 'en');
  for (const tag of tags) {
    // Escaped to ASCII, as esbuild does by default, a classic script reads the same in a page of any encoding.
    await writeScript(`dist/locales/${tag}.js`, await bundle(`src/i18n/${tag}/index.ts`, { format: 'iife' }));
  }
  return tags.map((tag) => `dist/locales/${tag}.js`);
}

async function buildBundlesAndSite(worker) {
  const [locales] = await Promise.all([
    buildLocales(),
    buildMain(),
    buildCoach(),
    writeScript('dist/reversi-worker.js', worker),
  ]);
  await buildSite();
  printSize('dist/reversi.js', await fileSize('dist/reversi.js'), BUDGETS.main);
  printSize('dist/reversi-coach.js', await fileSize('dist/reversi-coach.js'), BUDGETS.coach);
  for (const file of ['dist/reversi.iife.js', 'dist/reversi-worker.js', ...locales])
    printSize(file, await fileSize(file));
}

const { site: siteOnly } = parseArgs({ options: { site: { type: 'boolean' } } }).values;

process.chdir(ROOT);
await rm('dist', { recursive: true, force: true });
await mkdir('dist/locales', { recursive: true });
const worker = await bundleWorker();

if (siteOnly) {
  await buildBundlesAndSite(worker);
} else {
  await Promise.all([buildTypes(), buildManifest(), buildModules(worker), buildBundlesAndSite(worker)]);
  printSize('reversi-elements/board, with Lit', await boardSize(), BUDGETS.board);
}
