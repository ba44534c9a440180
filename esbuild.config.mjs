import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { buildSite } from './scripts/build-site.mjs';
import { bundle, bundleWorker } from './scripts/build/bundle.mjs';

await rm('dist', { recursive: true, force: true });
await mkdir('dist/locales', { recursive: true });
const worker = await bundleWorker();
const define = { WORKER_SOURCE: JSON.stringify(worker) };
const main = existsSync('src/index.ts') ? 'src/index.ts' : 'src/registry.ts';
await writeFile('dist/reversi-worker.js', worker);
await writeFile('dist/reversi.js', await bundle(main, { define }));
for (const file of await readdir('src/locales').catch(() => [])) {
  await writeFile(
    `dist/locales/${file.replace('.ts', '.js')}`,
    await bundle(`src/locales/${file}`, { format: 'iife' }),
  );
}
await buildSite();
