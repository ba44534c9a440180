import { replay, transcriptOf } from '../../engine/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { modesIn, needsCoach, type Mode } from '../../model/modes.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { Checks } from '../shared/checked-properties.js';
import { accepting, EDITION, MESSAGES, oneOf, TEXT } from '../shared/checks.js';
import { WALLET } from '../wallet/wallet-check.js';

const REPLY_DELAY_LIMIT_MS = 60_000;
const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

/** The host's values once checked. A bad one has been reported, and counts as absent. */
export interface Settings {
  edition?: Edition;
  coach?: boolean;
  muted?: boolean;
  mode?: Mode;
  moves?: string;
  seed?: number;
  replyDelay?: number;
  storageKey?: string;
  wallet?: Wallet;
  messages?: Messages;
  homeHref?: string;
  guidebookHref?: string;
  contactHref?: string;
  workerUrl?: string;
}

export const editionOf = ({ edition }: Settings): Edition => edition ?? 'nook';

/** The modes that the settings allow, in menu order. Those of the coach may have yet to arrive. */
export const modesOf = (settings: Settings): Mode[] =>
  modesIn(EDITIONS[editionOf(settings)].lineup).filter((mode) => settings.coach || !needsCoach(mode));

function isSafeAddress(address: unknown): boolean {
  // Under a base such as about:srcdoc no relative address parses, and it is harmless all the same.
  const base = 'https://host.invalid';
  if (typeof address !== 'string' || !URL.canParse(address, base)) return false;
  return [...SAFE_PROTOCOLS, location.protocol].includes(new URL(address, base).protocol);
}

const isDelay = (ms: unknown): boolean => typeof ms === 'number' && ms >= 0 && ms <= REPLY_DELAY_LIMIT_MS;

const SWITCH = oneOf([true, false]);
const ADDRESS = accepting<string>(`a relative address, or ${SAFE_PROTOCOLS.join(' ')}`, isSafeAddress);

export const CHECKS: Checks<Settings> = {
  edition: EDITION,
  coach: SWITCH,
  muted: SWITCH,
  wallet: WALLET,
  moves: {
    allowed: 'legal moves from the start, such as f5d6c3',
    read: (given) => transcriptOf(replay(given as string)),
  },
  mode: (earlier) => oneOf(modesOf(earlier)),
  seed: accepting('a whole number', Number.isSafeInteger),
  replyDelay: accepting(`0 to ${REPLY_DELAY_LIMIT_MS} milliseconds`, isDelay),
  storageKey: TEXT,
  messages: MESSAGES,
  homeHref: ADDRESS,
  guidebookHref: ADDRESS,
  contactHref: ADDRESS,
  workerUrl: ADDRESS,
};
