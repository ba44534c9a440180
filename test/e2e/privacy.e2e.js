import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOST_URL, newPage } from '../support/browser.js';
import { showPage } from '../support/host-page.js';
import { tour } from '../support/tour.js';

test('on every screen of both editions, the tag fetches nothing and keeps only its own database', async (t) => {
  const page = await newPage(t);
  const context = page.context();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));

  const links = ['home', 'guidebook', 'contact'].map((name) => `${name}-href="/${name}"`).join(' ');
  const body = `<link rel="icon" href="data:,"><script type="module" src="reversi.js"></script>
    <reversi-game ${links}></reversi-game>`;
  await showPage(page, HOST_URL, body);
  await tour(page, () => {});

  assert.deepEqual(
    requests.filter((url) => !url.startsWith('blob:')),
    [HOST_URL, `${HOST_URL}reversi.js`],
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
