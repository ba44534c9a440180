import { text } from '../texts/index.js';
import { Notice } from './notice.js';

const NOTICE_MS = 4000;

async function registerWorker(workers: ServiceWorkerContainer, onReady: () => void): Promise<void> {
  const { active, waiting, installing } = await workers.register(new URL('../service-worker.js', import.meta.url));
  if (!active) {
    // Not `workers.ready`, which a neighbour's worker with a wider scope would resolve.
    const first = installing ?? waiting;
    first?.addEventListener('statechange', () => {
      if (first.state === 'activated') onReady();
      if (first.state === 'redundant')
        console.warn('The site is not stored for offline use: a file is missing or of another release.');
    });
    return;
  }
  workers.addEventListener('message', ({ data }) => {
    if (data === 'refilled') onReady();
  });
  for (const worker of [active, waiting]) worker?.postMessage('refill');
}

/** Registers the service worker, and shows a notice once the whole site is stored. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  const notice = new Notice('status');

  async function showNotice(): Promise<void> {
    // The notice is placed clear of the game's controls, so those must be drawn first.
    const game = document.querySelector('reversi-game');
    if (game) await customElements.whenDefined(game.localName).then(() => game.ready);
    notice.show(text('offline'));
    setTimeout(() => notice.hide(), NOTICE_MS);
  }

  addEventListener('load', () => {
    registerWorker(navigator.serviceWorker, () => void showNotice()).catch((error: unknown) =>
      console.warn('The site will not work offline.', error),
    );
  });
}
