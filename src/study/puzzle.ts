import type { Square } from '../engine/notation.js';
import type { PlayedMove } from '../engine/replay.js';
import { TaskQueue } from '../runtime/queue.js';
import type { MoveTreeCursor } from './cursor.js';
import type { PuzzleJudge, Refutation } from './judges.js';

/** What has just happened in a puzzle. */
export type PuzzleEvent =
  /** The reader's move is on the board, or the judge's reply is. */
  | { kind: 'placed' }
  | { kind: 'judged'; square: Square; correct: boolean }
  /** A right move has had its replies, if any. */
  | { kind: 'right'; move: PlayedMove; replies: PlayedMove[] }
  /** A wrong move and the author's answer to it are on the board. */
  | { kind: 'refuted'; move: PlayedMove; line: Square[] }
  /** A wrong move has been taken back. */
  | ({ kind: 'wrong'; move: PlayedMove } & Refutation)
  /** The reader has asked for Show me. The square is not known yet. */
  | { kind: 'gave-up' }
  | { kind: 'shown'; square: Square };

export interface PuzzleCallbacks {
  /** Called after every change to the puzzle's fields. */
  onEvent(event: PuzzleEvent): void;
  /** Gives the reader time to see a placement, before the next or before it is taken back. */
  pause(step: PlayedMove, verdict: 'right' | 'wrong'): Promise<void>;
}

/** One reader's attempt at a puzzle: right moves are answered, and wrong ones punished and taken back. */
export class PuzzleAttempt {
  /** What the board shows. The puzzle's moves are its tried moves. */
  cursor: MoveTreeCursor;
  /** The wrong moves tried in the position that the reader is now asked about. */
  wrongMoves: readonly Square[] = [];
  /** The move that Show me gave for that position. */
  hint?: Square;
  mistakes = 0;
  isShown = false;
  isSolved = false;
  /** A move is being judged, answered or taken back. */
  isBusy = false;

  readonly #judge: PuzzleJudge;
  readonly #callbacks: PuzzleCallbacks;
  readonly #queue = new TaskQueue();

  /** @param cursor At the position to solve, which may be in the middle of a game. */
  constructor(cursor: MoveTreeCursor, judge: PuzzleJudge, callbacks: PuzzleCallbacks) {
    this.cursor = cursor;
    this.#judge = judge;
    this.#callbacks = callbacks;
  }

  /**
   * Resolves to whether a move was right, once the replies or the taking back are done. Attempts wait their turn.
   * What is no legal move by then is not judged: it resolves to false, and is no mistake.
   */
  attempt(square: Square): Promise<boolean> {
    return this.#queue.run(async () => {
      const before = this.cursor;
      if (this.isSolved || !before.position.legalMoves().includes(square)) return false;
      this.isBusy = true;
      try {
        return await this.#judgeMove(before, square);
      } catch (error) {
        this.cursor = before;
        this.isBusy = false;
        throw error;
      }
    });
  }

  /** Finds a right move and leaves it in `hint`, for the reader to play. */
  showMe(): Promise<void> {
    return this.#queue.run(async () => {
      if (this.isSolved) return;
      this.isShown = true;
      this.#callbacks.onEvent({ kind: 'gave-up' });
      this.hint = await this.#judge.solution(this.cursor);
      this.#callbacks.onEvent({ kind: 'shown', square: this.hint });
    });
  }

  async #judgeMove(before: MoveTreeCursor, square: Square): Promise<boolean> {
    const move = this.#place(square);
    const verdict = await this.#judge.verdict(before, square);
    if (!verdict.correct) this.mistakes++;
    this.#callbacks.onEvent({ kind: 'judged', square, correct: verdict.correct });

    if (verdict.correct) {
      const replies: PlayedMove[] = [];
      for (const reply of verdict.replies) {
        await this.#callbacks.pause(replies.at(-1) ?? move, 'right');
        replies.push(this.#place(reply));
      }
      this.wrongMoves = [];
      this.hint = undefined;
      this.isSolved = verdict.isSolved;
      this.#settle({ kind: 'right', move, replies });
    } else {
      const { reply, count, line } = verdict;
      let last = move;
      for (const each of line ?? (reply ? [reply] : [])) {
        await this.#callbacks.pause(last, 'wrong');
        last = this.#place(each);
      }
      if (line) this.#callbacks.onEvent({ kind: 'refuted', move, line });
      await this.#callbacks.pause(last, 'wrong');
      this.cursor = before;
      this.wrongMoves = [...new Set([...this.wrongMoves, square])];
      this.#settle({ kind: 'wrong', move, reply, count, line });
    }
    return verdict.correct;
  }

  #place(square: Square): PlayedMove {
    this.cursor = this.cursor.try(square);
    this.#callbacks.onEvent({ kind: 'placed' });
    return this.cursor.tried[this.cursor.triedCount - 1];
  }

  #settle(event: PuzzleEvent): void {
    this.isBusy = false;
    this.#callbacks.onEvent(event);
  }
}
