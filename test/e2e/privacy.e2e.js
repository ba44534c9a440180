import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DIST, launch, serve } from '../support/e2e.js';
import { newVisitor, showPage } from '../support/host-page.js';
import { tour } from '../support/tour.js';

const [browser, server] = await Promise.all([launch(), serve(DIST)]);
after(() => Promise.all([browser.close(), server.close()]));

test('on every screen of both editions, the tag fetches nothing and keeps only its own database', async (t) => {
  const page = await newVisitor(t, browser);
  const context = page.context();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));

  const links = ['home', 'guidebook', 'contact'].map((name) => `${name}-href="/${name}"`).join(' ');
  const body = `<link rel="icon" href="data:,"><script type="module" src="reversi.js"></script>
    <reversi-game ${links}></reversi-game>`;
  await showPage(page, server.url, body);
  await tour(page, () => {});

  assert.deepEqual(
    requests.filter((url) => !url.startsWith('blob:')),
    [server.url, `${server.url}reversi.js`],
  );
  assert.deepEqual(await context.cookies(), []);
  const kept = await page.evaluate(async () => ({
    databases: (await indexedDB.databases()).length,
    items: localStorage.length + sessionStorage.length,
    caches: await caches.keys(),
    serviceWorkers: (await navigator.serviceWorker.getRegistrations()).length,
  }));
  assert.deepEqual(kept, { databases: 1, items: 0, caches: [], serviceWorkers: 0 });
});
