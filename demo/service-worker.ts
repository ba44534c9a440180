// Serves the whole site from one version's files. A new version waits until no page of the old one is open, so that
// no game is interrupted and no page mixes the two.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** Every file of the site with its SHA-256 in hex, put here by the build. */
declare const FILES: { url: string; revision: string }[];

/** TypeScript's own types for workers cannot share a program with those of the DOM. */
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(type: 'activate', listener: (event: Extendable) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent & Extendable) => void): void;
};
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

const revisions = new Map(FILES.map(({ url, revision }) => [new URL(url, location.href).href, revision]));

/**
 * Whether a response is this release's file, which it may not be while a release is being published. Many hosts add
 * to a page or recompress a picture, so a page is known by the revision written in it, and any picture will do.
 */
async function isOfThisRelease(url: string, response: Response): Promise<boolean> {
  const revision = revisions.get(url);
  if (!revision || !response.ok) return false;
  if (url.endsWith('.png')) return true;
  if (url.endsWith('.html')) return (await response.clone().text()).includes(revision);
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('') === revision;
}

// A refused file fails the installation, which the browser tries again on the next visit.
const precache = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }): Promise<Response | null> =>
        (await isOfThisRelease(request.url, response)) ? response : null,
    },
  ],
});
precache.precache(FILES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// A folder's address without its slash, which the host would redirect if it could be reached.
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
      if (!(await isOfThisRelease(url, response))) throw new Error(`${url} is missing, or is of another release.`);
      // A copy forgets any redirect, which a browser would refuse as the answer to a navigation.
      await cache.put(key, new Response(response.body, response));
    }),
  );
  return lost.length > 0;
}

// Takes over the page of the first visit, so that it too works offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data !== 'refill') return;
  event.waitUntil(refill().then((wasLost) => wasLost && event.source?.postMessage('refilled')));
});
