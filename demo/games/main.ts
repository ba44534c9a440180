import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { askForLastingStorage } from '../shared/lasting-storage.js';
import { Entries } from './address/entries.js';
import { keepAddress } from './address/index.js';
import { offerInstall } from './install.js';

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

// The tag is defined last, so that its first screen is the right one, in the player's language, and Master
// moves no button by arriving late.
await Promise.all([followBrowserLanguage(), loadCoach()]);
install.title = install.textContent.trim();
const { Position, ReversiGame } = await import('../reversi.js');
await firstScreen;
await keepAddress(find('reversi-game', ReversiGame), entries, Position.start);
