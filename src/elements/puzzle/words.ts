import { opponent, quote, type Count, type Side } from '../../engine/notation.js';
import type { Step } from '../../engine/replay.js';
import { PUZZLE_TEXTS } from '../../i18n/en/puzzle.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { Flaw, Problem } from '../../study/problem.js';
import type { Puzzle, PuzzleNews } from '../../study/puzzle.js';
import { emptiesIn, MAX_EMPTIES } from '../../study/solver.js';
import { passWords, resultOf, type Cast } from '../article/words.js';
import { placementReport } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import { ENGLISH as BOARD_ENGLISH } from '../board/texts.js';
import { sentences } from '../shared/sentences.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...PUZZLE_TEXTS };

const GOALS = { win: 'puzzleWin', draw: 'puzzleDraw', line: 'puzzleFind' } as const;

export interface Remark {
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

  flaw(flaw: Flaw): string {
    const { text } = this;
    if (flaw.flaw === 'too-deep') return text('puzzleTooDeep', { empties: flaw.empties, limit: MAX_EMPTIES });
    if (flaw.flaw === 'lost') return text('puzzleLost', { side: this.#name(flaw.side) });
    if (flaw.flaw === 'bad-solution') return text('puzzleBadSolution', { move: flaw.move, value: quote(flaw.value) });
    return text(flaw.flaw === 'over' ? 'puzzleOver' : 'puzzleNoPosition');
  }

  /** The answer to the reader's last act. */
  remark(news: PuzzleNews, puzzle: Puzzle): Remark {
    const { text } = this;
    switch (news.kind) {
      case 'judged':
        return { title: text(news.correct ? 'puzzleRight' : 'puzzleWrong', news) };
      case 'shown':
        return { title: text('puzzleHint', news), detail: text('puzzleStar') };
      case 'wrong':
        return { title: text('puzzleWrong', news.move), detail: this.#refutation(news) };
      case 'right':
        return this.#progress(news.move, news.replies, puzzle);
      default:
        return {};
    }
  }

  /** A move is told as it is judged, and what follows it once that is over. */
  spoken(news: PuzzleNews, puzzle: Puzzle): string {
    const { title, detail } = this.remark(news, puzzle);
    const { lastMove } = puzzle.cursor;
    if (news.kind === 'judged' && lastMove) {
      return sentences(placementReport(this.text, this.#cast(lastMove), lastMove), title);
    }
    const isTitleNew = news.kind === 'shown' || puzzle.isSolved;
    return sentences(isTitleNew && title, detail);
  }

  #refutation({ move, reply, count }: Extract<PuzzleNews, { kind: 'wrong' }>): string {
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

  #progress(move: Step, replies: Step[], { isSolved, isShown, cursor }: Puzzle): Remark {
    const { text } = this;
    const cast = this.#cast(move);
    const followed = sentences(
      passWords(text, cast, move),
      ...replies.flatMap((step) => [placementReport(text, cast, step), passWords(text, cast, step)]),
    );
    if (!isSolved) return { title: text('puzzleRight', move), detail: sentences(followed, text('puzzleGoOn')) };
    const { winner, ...score } = resultOf(cursor.position.count());
    const result = winner ? text('puzzleWon', { side: this.#name(winner), ...score }) : text('puzzleDrawn', score);
    return {
      title: text(isShown ? 'puzzleSolvedShown' : 'puzzleSolved'),
      detail: sentences(followed, !cursor.position.turn && result),
    };
  }

  #cast(yourMove: Step): Cast {
    return { edition: this.edition, story: { you: yourMove.side } };
  }

  #name(side: Side): string {
    return sideName(this.text, this.edition, side);
  }
}
