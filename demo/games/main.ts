import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { keepRoundInAddress, modeInAddress } from './address.js';
import { offerInstall } from './install.js';

const tag = find('reversi-game', HTMLElement);
const install = find('#install', HTMLButtonElement);
const isNook = !tag.hasAttribute('edition');

offerInstall(install, find('#install-note', HTMLElement));
tag.addEventListener('reversi-screen', ({ detail }) => (tag.dataset.screen = detail.screen));
if (isNook) tag.setAttribute('mode', modeInAddress() ?? '');

// The tag is defined last, so that its first screen is the right one, in the player's language.
await followBrowserLanguage();
install.title = install.textContent.trim();
const { ReversiGame } = await import('../reversi.js');
if (isNook) await keepRoundInAddress(find('reversi-game', ReversiGame));
