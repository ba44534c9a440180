import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { ROOT } from './run.mjs';

/** The files of the example portal's page, by path. dist/reversi.js must be built. */
export async function portalFiles() {
  const read = (file) => readFile(join(ROOT, file), 'utf8');
  return new Map([
    ['/', ['text/html', await read('demo/portal/page/index.html')]],
    ['/reversi.js', ['text/javascript', await read('dist/reversi.js')]],
    ['/portal/main.js', ['text/javascript', await bundle('demo/portal/page/main.ts', { external: ['*/reversi.js'] })]],
  ]);
}
