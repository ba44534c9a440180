import type { Side } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { replayTranscript, transcriptOf } from '../../engine/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { type Edition } from '../../model/editions.js';
import { formatLink, type LinkedGame } from '../../model/link.js';
import { modesOfEdition, type Mode } from '../../model/modes.js';
import type { Prices, Prizes } from '../../model/prices.js';
import type { PracticeStart } from '../../model/round.js';
import type { Opponent } from '../../opponents/host-opponent.js';
import { COACH_MODES, COACH_PLUGIN_NAME } from '../../plugins/coach-contract.js';
import type { Plugin } from '../../plugins/plugin.js';
import { modesOfPlugins, registeredPlugins } from '../../plugins/registry.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { Validators } from '../shared/validated-properties.js';
import {
  EDITION_VALIDATOR,
  MESSAGES_VALIDATOR,
  oneOfValidator,
  POSITION_VALIDATOR,
  predicateValidator,
  TEXT_VALIDATOR,
} from '../shared/validators.js';
import { WALLET_VALIDATOR } from '../wallet/wallet-validator.js';
import { PRICES_VALIDATOR, prizesValidator } from './amount-validators.js';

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

export function enabledPlugins(settings: Settings): Plugin[] {
  const tag = { edition: editionOf(settings), hasLinks: !!settings.linkHref, isPractice: !!practiceStartOf(settings) };
  return [...registeredPlugins()].flatMap(([name, plugin]) => {
    const isOff =
      'cause' in plugin || (name === COACH_PLUGIN_NAME && !settings.coach) || plugin.appliesTo?.(tag) === false;
    return isOff ? [] : plugin;
  });
}

/** The modes that can be played now, in menu order. */
export const playableModes = (settings: Settings): Mode[] => [
  ...modesOfEdition(editionOf(settings)),
  ...modesOfEdition(editionOf(settings), modesOfPlugins(enabledPlugins(settings))),
];

/** The same with the coach's, which may have yet to arrive. */
const allowedModes = (settings: Settings): Mode[] => [
  ...new Set([...playableModes(settings), ...(settings.coach ? COACH_MODES[editionOf(settings)] : [])]),
];

/** Null without `link-href`. */
export function gameLinkUrl({ linkHref }: Settings, game: LinkedGame | undefined): string | null {
  if (!game || !linkHref || !URL.canParse(linkHref, document.baseURI)) return null;
  return new URL(formatLink(game), new URL(linkHref, document.baseURI)).href;
}

/** Where rounds begin, if the settings make them practice. */
export function practiceStartOf({ position, moves, human, opponent }: Settings): PracticeStart | undefined {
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

const SIDE = oneOfValidator<Side>(['black', 'white']);
const SWITCH = oneOfValidator([true, false]);
const ADDRESS = predicateValidator<string>(`a relative address, or ${SAFE_PROTOCOLS.join(' ')}`, isSafeAddress);

export const SETTINGS_VALIDATORS: Validators<Settings> = {
  edition: EDITION_VALIDATOR,
  theme: oneOfValidator(['dark', 'light'] as const),
  coach: SWITCH,
  muted: SWITCH,
  noCoins: SWITCH,
  wallet: WALLET_VALIDATOR,
  prices: PRICES_VALIDATOR,
  prizes: (earlier) => prizesValidator(Object.keys(modesOfPlugins(enabledPlugins(earlier)))),
  position: POSITION_VALIDATOR,
  moves: ({ position }) => ({
    allowed: `legal moves from ${position?.toString() ?? 'the start, such as f5d6c3'}`,
    read: (given) => transcriptOf(replayTranscript(given as string, position?.toString())),
  }),
  human: SIDE,
  opponent: predicateValidator('an object with a name and a move method, set as a property', isOpponent),
  mode: (earlier) =>
    oneOfValidator<Mode>(earlier.opponent ? ['opponent', ...allowedModes(earlier)] : allowedModes(earlier)),
  seed: predicateValidator('a whole number', Number.isSafeInteger),
  replyDelay: predicateValidator(`0 to ${REPLY_DELAY_LIMIT_MS} milliseconds`, isDelay),
  storageKey: TEXT_VALIDATOR,
  messages: MESSAGES_VALIDATOR,
  homeHref: ADDRESS,
  guidebookHref: ADDRESS,
  contactHref: ADDRESS,
  linkHref: ADDRESS,
  workerUrl: ADDRESS,
};
