import type { Square } from '../engine/notation.js';
import type { Round } from '../model/round.js';
import type { Wait } from '../runtime/wait.js';
import type { MoveProvider } from './move-provider.js';
import { adviserIn, opponentIn, type OpponentSources } from './find-opponent.js';

export interface ComputerOptions extends OpponentSources {
  replyDelay: () => number;
  wait: Wait;
}

/** A legal square, or null if the opponent is missing, fails or answers illegally. Nothing ever moves in its place. */
async function ask(opponent: MoveProvider | undefined, round: Round, signal: AbortSignal): Promise<Square | null> {
  const { position, transcript, seed, level } = round;
  try {
    const square = await opponent?.move({ position: String(position), transcript, seed, level, signal });
    return square && position.legalMoves().includes(square) ? square : null;
  } catch {
    return null;
  }
}

/** Asks a round's opponent for its moves, and the adviser for hints. */
export class Computer {
  readonly #options: ComputerOptions;

  constructor(options: ComputerOptions) {
    this.#options = options;
  }

  /** The pause runs while it thinks, so a reply takes the longer of the two. */
  async reply(round: Round, signal: AbortSignal): Promise<Square | null> {
    const { wait, replyDelay } = this.#options;
    const opponent = opponentIn(round.mode, this.#options);
    const answer = ask(opponent, round, signal);
    if (!opponent?.keepsOwnTime) await wait(replyDelay(), signal);
    return answer;
  }

  hint(round: Round, signal: AbortSignal): Promise<Square | null> {
    return ask(adviserIn(round.mode, this.#options), round, signal);
  }
}
