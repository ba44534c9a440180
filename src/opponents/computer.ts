import type { Square } from '../engine/notation.js';
import type { Round } from '../model/round.js';
import type { Wait } from '../runtime/wait.js';
import type { Mover } from './mover.js';
import { adviserIn, opponentIn, type MoverSources } from './movers.js';

export interface ComputerOptions extends MoverSources {
  replyDelay: () => number;
  wait: Wait;
}

/** A legal square, or null if the mover is missing, fails or answers illegally. Nothing ever moves in its place. */
async function ask(mover: Mover | undefined, round: Round, signal: AbortSignal): Promise<Square | null> {
  const { position, transcript, seed, level } = round;
  try {
    const square = await mover?.move({ position: String(position), transcript, seed, level, signal });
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
    const mover = opponentIn(round.mode, this.#options);
    const answer = ask(mover, round, signal);
    if (!mover?.keepsOwnTime) await wait(replyDelay(), signal);
    return answer;
  }

  hint(round: Round, signal: AbortSignal): Promise<Square | null> {
    return ask(adviserIn(round.mode, this.#options), round, signal);
  }
}
