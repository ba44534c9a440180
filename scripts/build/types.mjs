// The package's declarations: only what a host can reach from an entry.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { node, ROOT } from '../run.mjs';
import { TYPED_MODULES } from './exports.mjs';

/** They add nothing public, and a host's compiler could not name them, so each is declared as Lit's own. */
const BASE_CLASSES = { ReparentableElement: 'reparentable-element' };

export async function buildTypes() {
  const folder = await mkdtemp(join(tmpdir(), 'reversi-types-'));
  try {
    // Imported here, since a build of the site alone should not wait for TypeScript to load.
    const [{ rollup }, { dts }] = await Promise.all([
      import('rollup'),
      import('rollup-plugin-dts'),
      node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--outDir', folder),
    ]);
    for (const [name, file] of Object.entries(BASE_CLASSES)) {
      await writeFile(join(folder, `elements/shared/${file}.d.ts`), `export { LitElement as ${name} } from 'lit';`);
    }
    const types = await rollup({
      input: Object.fromEntries(TYPED_MODULES.map((entry) => [entry, join(folder, `${entry}.d.ts`)])),
      external: (id) => !id.startsWith('.') && !isAbsolute(id),
      plugins: [dts()],
      // The friends' entry exports nothing.
      onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
    });
    await types.write({
      dir: join(ROOT, 'dist/lib'),
      entryFileNames: '[name].d.ts',
      chunkFileNames: 'types/[hash].d.ts',
      minifyInternalExports: false,
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}
