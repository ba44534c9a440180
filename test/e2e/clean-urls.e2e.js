import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import handle from 'serve-handler';
import { newPage } from '../support/browser.js';
import { DIST } from '../support/e2e.js';
import { gameShows } from '../support/game-page.js';

/** What `npx serve` runs. It redirects x.html to x without the query, and serves a folder without its slash. */
async function serveStripped(t) {
  const server = createServer((request, response) => handle(request, response, { public: DIST }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/site`;
}

const isStyled = (page) => page.evaluate(() => getComputedStyle(document.body).margin === '0px');

test('under a host that strips .html, links keep their mode and folders their styles', async (t) => {
  const site = await serveStripped(t);
  const page = await newPage(t, { serviceWorkers: 'block' });
  await page.goto(`${site}/guidebook/index.html#end`);
  assert.ok(await isStyled(page));
  await page.locator('reversi-board').first().waitFor();
  assert.equal(page.url(), `${site}/guidebook/#end`);

  await page.goto(`${site}/index.html`);
  assert.ok(await isStyled(page));
  await page.getByRole('link', { name: 'for two' }).click();
  await page.waitForURL(`${site}/nook?mode=two-players`);
  await page.reload();
  await gameShows(page, { mode: 'two-players' });
});
