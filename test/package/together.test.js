// The single files beside each other and beside a host's own code, under the guide's policies as they are written.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundleScript } from '../../scripts/build/bundle.mjs';
import { litOptions } from '../../scripts/build/lit.mjs';
import { HOST_URL, newPage } from '../support/browser.js';
import { assertMasterPlays, assertPlays, showPage } from '../support/host-page.js';
import { guide } from '../support/snippets.js';

const headerIn = (section) => {
  const line = guide(section).find((code) => code.startsWith('Content-Security-Policy'));
  return Object.fromEntries([line.trim().split(': ')]);
};
const GAME_POLICY = headerIn('A strict content security policy');
const COACH_POLICY = headerIn('The coach');

const DRAWS = "import { html, render } from 'lit'; render(html`<h1>Drawn by another Lit</h1>`, document.body);";
const SCRIPTS = {
  'our-lit.js': await bundleScript(DRAWS, litOptions('lit-html')),
  'host.js': await bundleScript(`import 'reversi-elements'; ${DRAWS}`),
  'es2020.js': await bundleScript("import 'reversi-elements/dist/reversi.js';", { target: 'es2020' }),
};

/** Opens a page with the tag, and loads `scripts` in their order. */
async function open(t, scripts, attributes = '', headers = {}) {
  const page = await newPage(t);
  for (const [name, body] of Object.entries(SCRIPTS)) {
    await page.route(`**/${name}`, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  }
  const tags = scripts.map(
    (src) => `<script ${src.includes('iife') ? 'defer' : 'type="module"'} src="${src}"></script>`,
  );
  await showPage(page, HOST_URL, `${tags.join('')}<reversi-game ${attributes}></reversi-game>`, headers);
  return { game: page.locator('reversi-game'), otherLit: page.getByText('Drawn by another Lit') };
}

test('dist/reversi.js, bundled again for ES2020, still thinks in its worker', async (t) => {
  const { game } = await open(t, ['es2020.js']);
  await assertPlays(game, { answeredBy: 'blob' });
});

for (const scripts of [
  ['reversi.js', 'reversi.js?again', 'our-lit.js'],
  ['our-lit.js', 'reversi.iife.js', 'reversi.js'],
]) {
  test(`under the game's policy: ${scripts.join(', ')}`, async (t) => {
    const { game, otherLit } = await open(t, scripts, 'worker-url="reversi-worker.js"', GAME_POLICY);
    await assertPlays(game, { answeredBy: 'reversi-worker.js' });
    assert.ok(await otherLit.isVisible());
  });
}

for (const scripts of [
  ['reversi-coach.js', 'reversi-coach.js?again', 'our-lit.js', 'reversi.js'],
  ['reversi-coach.js', 'host.js'],
  ['host.js', 'reversi-coach.js'],
]) {
  test(`under the coach's policy: ${scripts.join(', ')}`, async (t) => {
    const { game, otherLit } = await open(t, scripts, 'coach', COACH_POLICY);
    await assertMasterPlays(game, { answeredBy: 'worker.js' });
    assert.ok(await otherLit.isVisible());
  });
}
