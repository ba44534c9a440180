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

// The game plays without its plugins, so a failure is only logged.
const friends = import('../reversi-friends.js').catch(console.warn);
const plugins = Promise.all([loadCoach(), friends]);
// The tag is defined last, so that its first screen is in the player's language. An address may name a screen of a
// plugin, so then it waits for those however long it takes.
await Promise.all([followBrowserLanguage(), (location.search || location.hash) && plugins]);
install.title = install.textContent.trim();
const { ReversiGame } = await import('../reversi.js');
followHistory(find('reversi-game', ReversiGame));
