import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { askForLastingStorage } from '../shared/lasting-storage.js';
import { needsPlugin } from './address/addresses.js';
import { followHistory } from './address/history.js';
import { offerInstall } from './install.js';

/** How long an address that names a plugin's screen or mode waits for its script. */
const PLUGIN_WAIT_MS = 10_000;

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
const timeUp = new Promise((resolve) => setTimeout(resolve, PLUGIN_WAIT_MS));
// The tag is defined last, so that its first screen is the right one, in the player's language.
await Promise.all([followBrowserLanguage(), needsPlugin(new URL(location.href)) && Promise.race([plugins, timeUp])]);
install.title = install.textContent.trim();
const { ReversiGame } = await import('../reversi.js');
followHistory(find('reversi-game', ReversiGame));
