import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { ROOT } from './run.mjs';

const read = (file) => readFile(join(ROOT, file), 'utf8');
const script = (body) => ({ type: 'text/javascript', body });

/** The files of the example portal's page, by path. dist/ must be built. */
export async function portalFiles() {
  const external = ['*/reversi.js', '*/reversi-sync.js'];
  return new Map([
    ['/', { type: 'text/html', body: await read('demo/portal/page/index.html') }],
    ['/reversi.js', script(await read('dist/reversi.js'))],
    ['/reversi-sync.js', script(await read('dist/reversi-sync.js'))],
    ['/portal/main.js', script(await bundle('demo/portal/page/main.ts', { external }))],
  ]);
}
