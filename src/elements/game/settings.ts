import type { Side } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { replay, transcriptOf } from '../../engine/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { type Edition } from '../../model/editions.js';
import { formatLink, type LinkedGame } from '../../model/link.js';
import { modesIn, type Mode } from '../../model/modes.js';
import type { Prices, Prizes } from '../../model/prices.js';
import type { PracticeStart } from '../../model/round.js';
import type { Opponent } from '../../opponents/host-opponent.js';
import { COACH, COACH_MODES } from '../../plugins/coach-contract.js';
import type { Plugin } from '../../plugins/plugin.js';
import { modesOfPlugins, registeredPlugins } from '../../plugins/registry.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { Checks } from '../shared/checked-properties.js';
import { accepting, EDITION_CHECK, MESSAGES_CHECK, oneOf, POSITION_CHECK, TEXT_CHECK } from '../shared/checks.js';
import { WALLET_CHECK } from '../wallet/wallet-check.js';
import { PRICES_CHECK, prizesCheck } from './amount-checks.js';

const REPLY_DELAY_LIMIT_MS = 60_000;
const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

/** The host's values once checked. A bad one has been reported, and counts as absent. */
export interface Settings {
  edition?: Edition;
  theme?: 'dark' | 'light';
  coach?: boolean;
  muted?: boolean;
  noCoins?: boolean;
  mode?: Mode;
  position?: Position;
  moves?: string;
  human?: Side;
  opponent?: Opponent;
  prices?: Prices;
  prizes?: Prizes;
  seed?: number;
  replyDelay?: number;
  storageKey?: string;
  wallet?: Wallet;
  messages?: Messages;
  homeHref?: string;
  guidebookHref?: string;
  contactHref?: string;
  linkHref?: string;
  workerUrl?: string;
}

export const editionOf = ({ edition }: Settings): Edition => edition ?? 'nook';

export function pluginsOf(settings: Settings): Plugin[] {
  const tag = { edition: editionOf(settings), hasLinks: !!settings.linkHref, isPractice: !!practiceOf(settings) };
  return [...registeredPlugins()].flatMap(([name, plugin]) => {
    const isOff = 'cause' in plugin || (name === COACH && !settings.coach) || plugin.appliesTo?.(tag) === false;
    return isOff ? [] : plugin;
  });
}

/** The modes that can be played now, in menu order. */
export const playableModes = (settings: Settings): Mode[] => [
  ...modesIn(editionOf(settings)),
  ...modesIn(editionOf(settings), modesOfPlugins(pluginsOf(settings))),
];

/** The same with the coach's, which may have yet to arrive. */
const allowedModes = (settings: Settings): Mode[] => [
  ...new Set([...playableModes(settings), ...(settings.coach ? COACH_MODES[editionOf(settings)] : [])]),
];

/** Null without `link-href`. */
export function linkTo({ linkHref }: Settings, game: LinkedGame | undefined): string | null {
  if (!game || !linkHref || !URL.canParse(linkHref, document.baseURI)) return null;
  return new URL(formatLink(game), new URL(linkHref, document.baseURI)).href;
}

/** Where rounds begin, if the settings make them practice. */
export function practiceOf({ position, moves, human, opponent }: Settings): PracticeStart | undefined {
  const isPractice = position !== undefined || moves !== undefined || opponent !== undefined;
  return isPractice ? { start: position?.toString(), moves: moves ?? '', human } : undefined;
}

function isOpponent(given: unknown): boolean {
  const { name, move } = given as Partial<Opponent>;
  return typeof name === 'string' && name !== '' && typeof move === 'function';
}

function isSafeAddress(address: unknown): boolean {
  // Under a base such as about:srcdoc no relative address parses, and it is harmless all the same.
  const base = 'https://host.invalid';
  if (typeof address !== 'string' || !URL.canParse(address, base)) return false;
  return [...SAFE_PROTOCOLS, location.protocol].includes(new URL(address, base).protocol);
}

const isDelay = (ms: unknown): boolean => typeof ms === 'number' && ms >= 0 && ms <= REPLY_DELAY_LIMIT_MS;

const SIDE = oneOf<Side>(['black', 'white']);
const SWITCH = oneOf([true, false]);
const ADDRESS = accepting<string>(`a relative address, or ${SAFE_PROTOCOLS.join(' ')}`, isSafeAddress);

export const SETTINGS_CHECKS: Checks<Settings> = {
  edition: EDITION_CHECK,
  theme: oneOf(['dark', 'light'] as const),
  coach: SWITCH,
  muted: SWITCH,
  noCoins: SWITCH,
  wallet: WALLET_CHECK,
  prices: PRICES_CHECK,
  prizes: (earlier) => prizesCheck(Object.keys(modesOfPlugins(pluginsOf(earlier)))),
  position: POSITION_CHECK,
  moves: ({ position }) => ({
    allowed: `legal moves from ${position?.toString() ?? 'the start, such as f5d6c3'}`,
    read: (given) => transcriptOf(replay(given as string, position?.toString())),
  }),
  human: SIDE,
  opponent: accepting('an object with a name and a move method, set as a property', isOpponent),
  mode: (earlier) => oneOf<Mode>(earlier.opponent ? ['opponent', ...allowedModes(earlier)] : allowedModes(earlier)),
  seed: accepting('a whole number', Number.isSafeInteger),
  replyDelay: accepting(`0 to ${REPLY_DELAY_LIMIT_MS} milliseconds`, isDelay),
  storageKey: TEXT_CHECK,
  messages: MESSAGES_CHECK,
  homeHref: ADDRESS,
  guidebookHref: ADDRESS,
  contactHref: ADDRESS,
  linkHref: ADDRESS,
  workerUrl: ADDRESS,
};
