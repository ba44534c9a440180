import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { keepRoundInAddress, modeInAddress } from './address.js';
import { followGameLinks, gameInAddress } from './game-link.js';
import { offerInstall } from './install.js';

const tag = find('reversi-game', HTMLElement);
const install = find('#install', HTMLButtonElement);
const isNook = !tag.hasAttribute('edition');
const hasLinkedGame = gameInAddress() !== null;
/** Somebody else's link may name the mode of a round in progress here. Only a reload has a state in the history. */
const mode = hasLinkedGame && !history.state ? null : modeInAddress();

offerInstall(install, find('#install-note', HTMLElement));
tag.addEventListener('reversi-screen', ({ detail }) => (tag.dataset.screen = detail.screen));
if (isNook) tag.setAttribute('mode', mode ?? '');

// The tag is defined last, so that its first screen is the right one, in the player's language, and Master
// moves no button by arriving late.
await Promise.all([followBrowserLanguage(), loadCoach()]);
install.title = install.textContent.trim();
const { Position, ReversiGame } = await import('../reversi.js');
const game = find('reversi-game', ReversiGame);
if (isNook) await keepRoundInAddress(game);
await followGameLinks(game, Position.start);
