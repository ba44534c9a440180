import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { askForLastingStorage } from '../shared/lasting-storage.js';
import { followHistory } from './address/history.js';
import { offerInstall } from './install.js';

const tag = find('reversi-game', HTMLElement);
const install = find('#install', HTMLButtonElement);

offerInstall(install, find('#install-note', HTMLElement));
tag.addEventListener('reversi-screen', ({ detail }) => (tag.dataset.screen = detail.screen));
tag.addEventListener('reversi-end', ({ detail }) => {
  if (!tag.hasAttribute('edition') && !detail.practice) askForLastingStorage();
});

const coach = loadCoach();
// The tag is defined last, so that its first screen is in the player's language. An address may name a screen of the
// coach, so then it waits for that however long it takes.
await Promise.all([followBrowserLanguage(), (location.search || location.hash) && coach]);
install.title = install.textContent.trim();
const { ReversiGame } = await import('../reversi.js');
followHistory(find('reversi-game', ReversiGame));
