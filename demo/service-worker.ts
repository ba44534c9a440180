// Serves the whole site from one version's files. A new version waits until no page of the old one is open, so that
// no game is interrupted and no page mixes the two.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** Every file of the site with its revision, put here by the build. */
declare const FILES: PrecacheEntry[];

/** TypeScript's own types for workers cannot share a program with those of the DOM. */
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(type: 'activate', listener: (event: Extendable) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent & Extendable) => void): void;
};
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

const precache = new PrecacheController();
precache.precache(FILES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// A folder's address without its slash, which online the host would put right.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && precache.getCacheKeyForURL(`${url.origin}${url.pathname}/index.html`),
  ({ url }) => Promise.resolve(Response.redirect(`${url.origin}${url.pathname}/${url.search}`)),
);

/** Fetches the files that the browser has dropped since installation. Resolves to whether there were any. */
async function refill(): Promise<boolean> {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const lost = [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key));
  await Promise.all(
    lost.map(async ([url, key]) => {
      const response = await fetch(url, { cache: 'reload' });
      if (!response.ok) throw new Error(`${url} answered ${response.status}, so it is not kept for offline use.`);
      // A copy forgets any redirect, which a browser would refuse as the answer to a navigation.
      await cache.put(key, new Response(response.body, response));
    }),
  );
  return lost.length > 0;
}

// The page of the very first visit may lose the network too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data !== 'refill') return;
  event.waitUntil(refill().then((wasLost) => wasLost && event.source?.postMessage('refilled')));
});
