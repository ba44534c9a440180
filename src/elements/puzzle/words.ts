import { opponent, quote, type Count, type Side } from '../../engine/notation.js';
import type { Step } from '../../engine/replay.js';
import { PUZZLE_TEXTS } from '../../i18n/en/puzzle.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { ProblemError, Problem } from '../../study/problem.js';
import type { Puzzle, PuzzleEvent } from '../../study/puzzle.js';
import { emptiesIn, MAX_EMPTIES } from '../../study/solver.js';
import { passWords, resultOf, type Players } from '../article/words.js';
import { placementReport } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import { ENGLISH as BOARD_ENGLISH } from '../board/texts.js';
import { sentences } from '../shared/sentences.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...PUZZLE_TEXTS };

const GOALS = { win: 'puzzleWin', draw: 'puzzleDraw', line: 'puzzleFind' } as const;

export interface Feedback {
  title?: string;
  detail?: string;
}

/** What a puzzle writes and says. */
export class PuzzleWords {
  constructor(
    readonly text: Translate<typeof ENGLISH>,
    readonly edition: Edition,
  ) {}

  goal({ goal, side }: Problem): string {
    return this.text(GOALS[goal], { side: this.#name(side) });
  }

  intro({ goal, start, hasOneAnswer }: Problem): string {
    const { text } = this;
    if (goal === 'line') return text('puzzleFindMove');
    return sentences(text('puzzleEmpties', { count: emptiesIn(start) }), hasOneAnswer && text('puzzleOnlyOne'));
  }

  error(error: ProblemError): string {
    const { text } = this;
    if (error.code === 'too-deep') return text('puzzleTooDeep', { empties: error.empties, limit: MAX_EMPTIES });
    if (error.code === 'lost') return text('puzzleLost', { side: this.#name(error.side) });
    if (error.code === 'bad-solution')
      return text('puzzleBadSolution', { move: error.move, value: quote(error.value) });
    return text(error.code === 'over' ? 'puzzleOver' : 'puzzleNoPosition');
  }

  /** The answer to the reader's last act. */
  feedback(event: PuzzleEvent, puzzle: Puzzle): Feedback {
    const { text } = this;
    switch (event.kind) {
      case 'judged':
        return { title: text(event.correct ? 'puzzleRight' : 'puzzleWrong', event) };
      case 'shown':
        return { title: text('puzzleHint', event), detail: text('puzzleStar') };
      case 'wrong':
        return { title: text('puzzleWrong', event.move), detail: this.#refutation(event) };
      case 'right':
        return this.#progress(event.move, event.replies, puzzle);
      default:
        return {};
    }
  }

  /** A move is told as it is judged, and what follows it once that is over. */
  spoken(event: PuzzleEvent, puzzle: Puzzle): string {
    const { title, detail } = this.feedback(event, puzzle);
    const { lastMove } = puzzle.cursor;
    if (event.kind === 'judged' && lastMove) {
      return sentences(placementReport(this.text, this.#players(lastMove), lastMove), title);
    }
    const isTitleNew = event.kind === 'shown' || puzzle.isSolved;
    return sentences(isTitleNew && title, detail);
  }

  #refutation({ move, reply, count }: Extract<PuzzleEvent, { kind: 'wrong' }>): string {
    const { text } = this;
    return sentences(
      reply && text('puzzleReply', { side: this.#name(opponent(move.side)), square: reply }),
      count && this.#forecast(count),
      text('puzzleTakenBack'),
    );
  }

  #forecast(count: Count): string {
    const { winner, ...score } = resultOf(count);
    return winner ? this.text('puzzleThenWins', { side: this.#name(winner), ...score }) : this.text('puzzleThenDrawn');
  }

  #progress(move: Step, replies: Step[], { isSolved, isShown, cursor }: Puzzle): Feedback {
    const { text } = this;
    const players = this.#players(move);
    const followed = sentences(
      passWords(text, players, move),
      ...replies.flatMap((step) => [placementReport(text, players, step), passWords(text, players, step)]),
    );
    if (!isSolved) return { title: text('puzzleRight', move), detail: sentences(followed, text('puzzleGoOn')) };
    const { winner, ...score } = resultOf(cursor.position.count());
    const result = winner ? text('puzzleWon', { side: this.#name(winner), ...score }) : text('puzzleDrawn', score);
    return {
      title: text(isShown ? 'puzzleSolvedShown' : 'puzzleSolved'),
      detail: sentences(followed, !cursor.position.turn && result),
    };
  }

  #players(yourMove: Step): Players {
    return { edition: this.edition, context: { you: yourMove.side } };
  }

  #name(side: Side): string {
    return sideName(this.text, this.edition, side);
  }
}
