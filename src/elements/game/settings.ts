import type { PropertyValues } from 'lit';
import { replay } from '../../engine/replay.js';
import { EDITIONS } from '../../model/editions.js';
import type { Messages } from '../../i18n/messages.js';
import { localWallet } from '../../wallet/local-wallet.js';
import { modesIn, type Mode } from '../../model/modes.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { Edition } from '../../model/editions.js';
import { readEdition } from '../board/values.js';
import { badAttribute } from '../shared/events.js';
import { readWallet } from '../wallet/read-wallet.js';
import type { ReversiGame } from './reversi-game.js';

const REPLY_DELAY_LIMIT_MS = 60_000;
const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];
const ADDRESSES = ['homeHref', 'guidebookHref', 'contactHref', 'workerUrl'] as const;

/** The host's values once checked. A bad one has been reported, and counts as absent. */
export interface Settings extends Partial<Record<(typeof ADDRESSES)[number], string>> {
  edition: Edition;
  wallet: Wallet;
  mode?: Mode;
  practice?: string;
  seed?: number;
  replyDelay?: number;
  messages?: Messages;
}

export const defaultSettings = (): Settings => ({ edition: 'nook', wallet: localWallet });

export const modesOf = (edition: Edition, hasMaster: boolean): Mode[] =>
  modesIn(EDITIONS[edition].lineup).filter((mode: Mode) => mode !== 'master' || hasMaster);

function isSafeAddress(address: string): boolean {
  // Under a base such as about:srcdoc no relative address parses, and it is harmless all the same.
  const base = 'https://host.invalid';
  return (
    URL.canParse(address, base) && [...SAFE_PROTOCOLS, location.protocol].includes(new URL(address, base).protocol)
  );
}

function readPractice(game: ReversiGame): string | undefined {
  try {
    return (
      game.moves &&
      replay(game.moves)
        .map(({ square }) => square)
        .join('')
    );
  } catch (error) {
    badAttribute(game, 'moves', game.moves, `legal moves from the start, such as f5d6c3 (${(error as Error).message})`);
    return undefined;
  }
}

/** Checks the values that changed, so that each fault is reported once. */
export function updateSettings(settings: Settings, game: ReversiGame, changed: PropertyValues<ReversiGame>): void {
  function check<Name extends keyof Settings & keyof ReversiGame>(
    name: Name,
    isGood: (value: NonNullable<ReversiGame[Name]>) => boolean,
    allowed: string,
    isDue = changed.has(name),
  ): void {
    if (!isDue) return;
    const value = game[name];
    const isBad = value !== undefined && !isGood(value);
    if (isBad) badAttribute(game, name.replace(/[A-Z]/, '-$&').toLowerCase(), value, allowed);
    settings[name] = (isBad ? undefined : value) as Settings[Name];
  }

  if (changed.has('edition')) settings.edition = readEdition(game, game.edition);
  if (changed.has('wallet')) settings.wallet = readWallet(game, game.wallet);
  if (changed.has('moves')) settings.practice = readPractice(game);
  const modes = modesOf(settings.edition, game.coach);
  const isModeDue = changed.has('mode') || changed.has('edition') || changed.has('coach');
  check('mode', (mode) => modes.includes(mode), `one of ${modes.join(', ')}`, isModeDue);
  check('seed', Number.isSafeInteger, 'a whole number');
  check('replyDelay', (ms) => ms >= 0 && ms <= REPLY_DELAY_LIMIT_MS, `0 to ${REPLY_DELAY_LIMIT_MS} milliseconds`);
  check('messages', (messages) => typeof messages === 'object', 'an object, set as a property');
  for (const name of ADDRESSES) check(name, isSafeAddress, `a relative address, or ${SAFE_PROTOCOLS.join(' ')}`);
}
