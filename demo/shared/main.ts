// Runs on every page of the site, and keeps the site available offline.
import { text } from './texts.js';

const NOTICE_MS = 4000;

// A live region is heard only if it was on the page before its words.
const notice = Object.assign(document.createElement('p'), { className: 'site-notice', role: 'status' });

function sayReady(): void {
  notice.textContent = text('offline');
  setTimeout(() => (notice.textContent = ''), NOTICE_MS);
}

async function keepOffline(workers: ServiceWorkerContainer): Promise<void> {
  const { active, waiting, installing } = await workers.register(new URL('../service-worker.js', import.meta.url));
  if (!active) {
    // Not `workers.ready`, which a neighbour's worker with a wider scope would resolve.
    const first = installing ?? waiting;
    first?.addEventListener('statechange', () => {
      if (first.state === 'activated') sayReady();
    });
    return;
  }
  workers.addEventListener('message', ({ data }) => {
    if (data === 'refilled') sayReady();
  });
  for (const worker of [active, waiting]) worker?.postMessage('refill');
}

document.body.append(notice);
addEventListener('load', () => {
  if (!('serviceWorker' in navigator)) return;
  keepOffline(navigator.serviceWorker).catch((error: unknown) =>
    console.warn('The site will not work offline.', error),
  );
});
