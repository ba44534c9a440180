import { afterPaint } from '../shared/after-paint.js';
import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { askForLastingStorage } from '../shared/lasting-storage.js';
import { startGame } from '../shared/start-game.js';
import { Entries } from './address/entries.js';
import { keepAddress } from './address/index.js';
import { isForCoach } from './address/place.js';
import { offerInstall } from './install.js';

/** The coach is two thirds of the download, so it follows the first screen's paint. The tag holds room for its buttons. */
const COACH_DELAY_MS = 200;

const tag = find('reversi-game', HTMLElement);
const install = find('#install', HTMLButtonElement);
const isNook = !tag.hasAttribute('edition');
const entries = new Entries(isNook ? 'menu' : 'round');

offerInstall(install, find('#install-note', HTMLElement));
tag.addEventListener('reversi-screen', ({ detail }) => (tag.dataset.screen = detail.screen));
tag.addEventListener('reversi-end', ({ detail }) => {
  if (isNook && !detail.practice) askForLastingStorage();
});
// Not `ready`, which also waits for the wallet, and by then the player may have chosen another screen.
const firstScreen = new Promise((resolve) => tag.addEventListener('reversi-screen', resolve, { once: true }));
if (isNook) tag.setAttribute('mode', entries.place.mode ?? '');

// The tag is defined last, so that its first screen is the right one, in the player's language.
await Promise.all([afterPaint(), followBrowserLanguage(), isForCoach(entries.place) && loadCoach()]);
install.title = install.textContent.trim();
const { Position, ReversiGame } = await import('../reversi.js');
await startGame(tag);
await firstScreen;
setTimeout(() => void loadCoach(), COACH_DELAY_MS);
await keepAddress(find('reversi-game', ReversiGame), entries, Position.start);
