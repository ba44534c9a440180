import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.mjs';
import { assertPlays, documentOf, writeFiles } from '../support/host-page.js';
import { guide } from '../support/snippets.js';
import { PROJECT, served, shell, tool, visit } from './support.js';

// Git gives what is committed, not what is in the working tree.
test('installed from a local git URL', async (t) => {
  // Beside the project, where the tarball's copy cannot stand in for it.
  const folder = join(PROJECT, '../from-git');
  writeFiles(folder, {
    'package.json': '{}',
    'main.js': guide('A bundler')[0],
    'index.html': documentOf('<reversi-game></reversi-game><script type="module" src="out.js"></script>'),
  });
  const [, , install] = guide('Install');
  const commit = (await shell('git rev-parse HEAD', ROOT)).trim();
  const repository = `${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${commit}`;
  await shell(install.replace('file:///path/to/reversi-elements', repository), folder);
  await tool('esbuild main.js --bundle --format=esm --outfile=out.js', folder);
  await assertPlays((await visit(t, await served(t, folder))).locator('reversi-game'));
});
