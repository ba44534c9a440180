import type { Square } from '../engine/notation.js';
import type { Round } from '../model/round.js';
import type { Wait } from '../runtime/wait.js';
import { findHintProvider, findOpponent, type OpponentSources } from './find-opponent.js';
import type { MoveProvider } from './move-provider.js';

export interface ComputerOptions extends OpponentSources {
  replyDelay: () => number;
  wait: Wait;
}

/** A legal square, or why there is none. Nothing ever moves in an opponent's place. */
async function ask(provider: MoveProvider | undefined, round: Round, signal: AbortSignal): Promise<Square | Error> {
  const { position, transcript, seed, level } = round;
  try {
    const square = await provider?.move({ position: String(position), transcript, seed, level, signal });
    return square && position.legalMoves().includes(square) ? square : new Error('It gave no legal move.');
  } catch (error) {
    return error instanceof Error ? error : new Error('It threw.');
  }
}

/** Asks a round's opponent for its moves, and the adviser for hints. */
export class ComputerPlayer {
  readonly #options: ComputerOptions;

  constructor(options: ComputerOptions) {
    this.#options = options;
  }

  /** The pause runs while it thinks, so a reply takes the longer of the two. */
  async reply(round: Round, signal: AbortSignal): Promise<Square | Error> {
    const { wait, replyDelay } = this.#options;
    const opponent = findOpponent(round.mode, this.#options);
    const answer = ask(opponent, round, signal);
    if (!opponent?.keepsOwnTime) await wait(replyDelay(), signal);
    return answer;
  }

  hint(round: Round, signal: AbortSignal): Promise<Square | Error> {
    return ask(findHintProvider(round.mode, this.#options), round, signal);
  }
}
