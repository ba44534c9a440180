// Hosts with no build step.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertMasterPlays, assertPlays, documentOf, playAMove } from '../support/host-page.js';
import { guide } from '../support/snippets.js';
import { INSTALLED, served, site, tool, visit } from './support.js';

const [MODULE_PAGE] = guide('Plain HTML');
const [POLICY_HEADER, STRICT_PAGE] = guide('A strict content security policy');
const STRICT = POLICY_HEADER.trim().replace('Content-Security-Policy: ', '');
const [COACH_PAGE, , COACH_HEADER] = guide('The coach');
const COACH_POLICY = COACH_HEADER.trim().replace('Content-Security-Policy: ', '');
const TAG = '<reversi-game></reversi-game>';
const CORS = { 'access-control-allow-origin': '*' };

const script = (src) => `<script type="module" src="${src}"></script>`;
const under = (policy) => ({ 'content-security-policy': policy });

/** A site with the package's single files beside its page. */
function plainSite(body, files) {
  const folder = site({ 'index.html': documentOf(body), ...files });
  for (const file of ['reversi.js', 'reversi.iife.js', 'reversi-worker.js', 'reversi-coach.js', 'reversi-coach'])
    cpSync(join(INSTALLED, file), join(folder, file), { recursive: true });
  return folder;
}

const open = async (t, folder, headers) => visit(t, await served(t, folder, { headers }));
const gameOn = async (...site) => (await open(...site)).locator('reversi-game');

test('a module script', async (t) => {
  await assertPlays(await gameOn(t, plainSite(MODULE_PAGE)));
});

test('the classic script from file://', async (t) => {
  const folder = plainSite(`<script src="reversi.iife.js"></script>${TAG}`);
  const page = await visit(t, pathToFileURL(join(folder, 'index.html')).href);
  await assertPlays(page.locator('reversi-game'));
  assert.equal(await page.evaluate(() => window.Reversi.Position.start.turn), 'black');
});

test('a second origin as a CDN', async (t) => {
  const cdn = await served(t, INSTALLED, { headers: CORS });
  await assertPlays(await gameOn(t, site({ 'index.html': documentOf(script(`${cdn}reversi.js`) + TAG) })));
});

test('a CDN under a strict policy, with the worker on the host', async (t) => {
  const cdn = await served(t, INSTALLED, { headers: CORS });
  const folder = plainSite(STRICT_PAGE.replace('reversi.js', `${cdn}reversi.js`));
  const game = await gameOn(t, folder, under(`${STRICT}; script-src 'self' ${cdn}`));
  await assertPlays(game, { answeredBy: 'reversi-worker.js' });
});

test('a sandboxed iframe, which has no storage', async (t) => {
  const frame = '<iframe sandbox="allow-scripts" src="game.html" width="700" height="700"></iframe>';
  const page = await open(t, plainSite(frame, { 'game.html': documentOf(MODULE_PAGE) }), CORS);
  await assertPlays(page.frameLocator('iframe').locator('reversi-game'), { errors: ['storage-failed'] });
});

test('inside another shadow root', async (t) => {
  const body = `${script('reversi.js')}<div><template shadowrootmode="open">${TAG}</template></div>`;
  const game = await gameOn(t, plainSite(body));
  assert.ok(await game.evaluate((tag) => tag.getRootNode() instanceof ShadowRoot));
  await assertPlays(game);
});

test('a strict policy with Trusted Types and worker-url: no violation', async (t) => {
  await assertPlays(await gameOn(t, plainSite(STRICT_PAGE), under(STRICT)), { answeredBy: 'reversi-worker.js' });
});

for (const [kind, body] of [
  ['module', MODULE_PAGE],
  ['classic script', `<script src="reversi.iife.js"></script>${TAG}`],
]) {
  test(`the same policy without worker-url: the file beside the ${kind}`, async (t) => {
    const game = await gameOn(t, plainSite(body), under(STRICT));
    await assertPlays(game, { answeredBy: 'reversi-worker.js', violations: ['worker-src'] });
  });
}

test('a policy that allows no worker: the main thread, with the same move', async (t) => {
  const folder = plainSite(`${script('reversi.js')}<reversi-game seed="7"></reversi-game>`);
  const reply = await assertPlays(await gameOn(t, folder));
  const { violations, ...outcome } = await playAMove(await gameOn(t, folder, under(`${STRICT}; worker-src 'none'`)));
  assert.deepEqual(outcome, { reply, answeredBy: 'main thread', errors: [] });
  assert.deepEqual([...new Set(violations)], ['worker-src']);
});

test('the script loaded twice, and the classic one as well', async (t) => {
  const scripts = `${script('reversi.js')}${script('reversi.js?v=2')}<script defer src="reversi.iife.js"></script>`;
  await assertPlays(await gameOn(t, plainSite(scripts + TAG)));
});

test('a host with its own copy of Lit, under a strict policy', async (t) => {
  const folder = plainSite(`${script('reversi.js')}${script('host.js')}<host-page></host-page>`, {
    'source.js': `import { html, LitElement } from 'lit';
      customElements.define('host-page', class extends LitElement {
        render() {
          return html\`<reversi-game worker-url="reversi-worker.js" .messages=\${{ title: 'From Lit' }}></reversi-game>\`;
        }
      });`,
  });
  await tool('esbuild source.js --bundle --format=esm --outfile=host.js', folder);
  const page = await open(t, folder, under(`${STRICT} 'allow-duplicates'`));
  await assertPlays(page.locator('reversi-game'), { answeredBy: 'reversi-worker.js' });
  await page.getByRole('heading', { name: 'From Lit' }).waitFor({ state: 'attached' });
  assert.equal(await page.evaluate(() => window.litElementVersions.length), 2);
});

test('the coach under a strict policy: its worker’s file, and no violation', async (t) => {
  await assertMasterPlays(await gameOn(t, plainSite(COACH_PAGE), under(COACH_POLICY)), { answeredBy: 'worker.js' });
});

test('the coach from a CDN: a blob, and under a strict policy the main thread', async (t) => {
  const cdn = await served(t, INSTALLED, { headers: CORS });
  const folder = site({ 'index.html': documentOf(COACH_PAGE.replaceAll('src="', `src="${cdn}`)) });
  await assertMasterPlays(await gameOn(t, folder));
  const game = await gameOn(t, folder, under(`${COACH_POLICY.replace("'wasm", `${cdn} 'wasm`)}; worker-src 'self'`));
  await assertMasterPlays(game, { answeredBy: 'main thread', violations: ['worker-src'] });
});

test('the coach loaded twice, before the classic script, under a strict policy', async (t) => {
  const scripts = `${script('reversi-coach.js?v=2')}${script('reversi-coach.js')}<script defer src="reversi.iife.js"></script>`;
  const game = await gameOn(t, plainSite(`${scripts}<reversi-game coach></reversi-game>`), under(COACH_POLICY));
  await assertMasterPlays(game, { answeredBy: 'worker.js' });
});
