import type { Question, Thinker } from './levels/thinker.js';
import type { Coach } from '../plugins/plugin.js';
import { bestMove, type Level } from '../engine/levels.js';
import type { Square } from '../engine/notation.js';
import type { Round } from '../model/round.js';
import type { Wait } from '../runtime/wait.js';

export interface ComputerOptions {
  thinker: Thinker;
  coach: () => Coach | undefined;
  replyDelay: () => number;
  wait: Wait;
}

/** The computer's moves and hints: always legal, and null once `signal` has aborted. */
export class Computer {
  readonly #options: ComputerOptions;

  constructor(options: ComputerOptions) {
    this.#options = options;
  }

  /** The pause runs while it thinks, so a reply takes the longer of the two. */
  async reply(round: Round, signal: AbortSignal): Promise<Square | null> {
    const { wait, replyDelay } = this.#options;
    const [square] = await Promise.all([this.#choose(round, round.mode as Level, signal), wait(replyDelay(), signal)]);
    return signal.aborted ? null : square;
  }

  hint(round: Round, signal: AbortSignal): Promise<Square | null> {
    return this.#choose(round, 'hint', signal);
  }

  async #choose(round: Round, level: Question['level'] | 'master', signal: AbortSignal): Promise<Square | null> {
    const { thinker, coach } = this.#options;
    const { seed } = round;
    const position = String(round.position);
    const answer =
      level === 'master' ? coach()?.think(position, seed, signal) : thinker.think({ position, level, seed }, signal);
    const square = await answer?.catch(() => undefined);
    if (signal.aborted) return null;
    // The round must go on even when whatever was asked has failed.
    return square && round.position.legalMoves().includes(square) ? square : bestMove(round.position);
  }
}
