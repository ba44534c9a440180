import { otherSide, quoteForError, type Count, type Side, type Square } from '../../engine/notation.js';
import { countEmpties } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import { FILE_ERROR_TEXTS } from '../../i18n/en/file-errors.js';
import { PUZZLE_TEXTS } from '../../i18n/en/puzzle.js';
import { explainFileCause } from '../../i18n/explain-file-error.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { Refutation } from '../../study/judges.js';
import type { ProblemError, PuzzleProblem } from '../../study/problem.js';
import type { PuzzleEvent } from '../../study/puzzle.js';
import { nodesAlong } from '../../study/solution.js';
import { MAX_SOLVER_EMPTIES } from '../../study/solver.js';
import { describeFinalCount, describePass, type PlayerNameSources } from '../article/words.js';
import { describeMarks } from '../board/mark-words.js';
import { describePlacement } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import { ENGLISH as BOARD_ENGLISH } from '../board/texts.js';
import { joinSentences } from '../shared/sentences.js';
import { authorsMarks } from './marks.js';
import type { PuzzleSession } from './session.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...FILE_ERROR_TEXTS, ...PUZZLE_TEXTS };

const GOALS = { win: 'puzzleWin', draw: 'puzzleDraw', line: 'puzzleFind' } as const;

export interface PuzzleFeedback {
  title?: string;
  detail?: string;
}

/** What a puzzle writes and says. */
export class PuzzleDescriber {
  constructor(
    readonly text: Translate<typeof ENGLISH>,
    readonly edition: Edition,
  ) {}

  goal({ goal, side }: PuzzleProblem): string {
    return this.text(GOALS[goal], { side: this.#name(side) });
  }

  intro({ goal, start, hasOneAnswer, solution }: PuzzleProblem): string {
    const { text } = this;
    if (goal === 'line') return solution?.comment ?? text('puzzleFindMove');
    return joinSentences(text('puzzleEmpties', { count: countEmpties(start) }), hasOneAnswer && text('puzzleOnlyOne'));
  }

  error(error: ProblemError): string {
    const { text } = this;
    switch (error.code) {
      case 'too-deep':
        return text('puzzleTooDeep', { empties: error.empties, limit: MAX_SOLVER_EMPTIES });
      case 'lost':
      case 'wrong-turn':
        return text(error.code === 'lost' ? 'puzzleLost' : 'puzzleWrongTurn', { side: this.#name(error.side) });
      case 'unused-variation':
      case 'no-right-move':
        return text(error.code === 'no-right-move' ? 'puzzleNoRightMove' : 'puzzleUnusedVariation', error);
      case 'bad-solution': {
        const { code, move = 1, value } = error.error;
        if (code === 'illegal-move') return text('puzzleBadSolution', { move, value: quoteForError(value) });
        return text('puzzleInSolution', { cause: explainFileCause(text, error.error) });
      }
      default:
        return text(error.code === 'over' ? 'puzzleOver' : 'puzzleNoPosition');
    }
  }

  /** The answer to the reader's last act. */
  feedback(event: PuzzleEvent, session: PuzzleSession): PuzzleFeedback {
    const { text } = this;
    switch (event.kind) {
      case 'judged':
        return { title: text(event.correct ? 'puzzleRight' : 'puzzleWrong', event) };
      case 'shown':
        return { title: text('puzzleHint', event), detail: text('puzzleStar') };
      case 'refuted':
      case 'wrong': {
        const detail = joinSentences(
          this.#refutation(event, session),
          event.kind === 'wrong' && text('puzzleTakenBack'),
        );
        return { title: text('puzzleWrong', event.move), detail };
      }
      case 'right':
        return this.#progress(event.move, event.replies, session);
      default:
        return {};
    }
  }

  /** A move is spoken when it is judged, and what follows it once that has been played. */
  spoken(event: PuzzleEvent, session: PuzzleSession): string {
    const { text } = this;
    const { title, detail } = this.feedback(event, session);
    const { cursor, isSolved } = session.puzzle;
    const { lastMove } = cursor;
    if (event.kind === 'judged' && lastMove) {
      return joinSentences(describePlacement(text, this.#players(lastMove), lastMove), title);
    }
    // An author's answer was spoken while it was on the board.
    if (event.kind === 'wrong' && event.line) return text('puzzleTakenBack');
    const marks = (event.kind === 'right' || event.kind === 'refuted') && describeMarks(text, authorsMarks(session));
    return joinSentences(
      (event.kind === 'shown' || isSolved) && title,
      detail,
      marks,
      session.isHeld && text('puzzleHeld'),
    );
  }

  #refutation(
    { move, reply, count, line }: { move: PlayedMove } & Refutation,
    { problem, puzzle }: PuzzleSession,
  ): string {
    const { text } = this;
    const replyWords = (square: Square): string =>
      text('puzzleReply', { side: this.#name(otherSide(move.side)), square });
    if (!line || !problem.solution) return joinSentences(reply && replyWords(reply), count && this.#forecast(count));
    const earlier = puzzle.cursor.moves.slice(0, countEmpties(problem.start) - countEmpties(move.before));
    const nodes = nodesAlong(problem.solution, [...earlier, move, ...line.map((square) => ({ square }))]);
    return joinSentences(
      ...nodes
        .slice(earlier.length)
        .flatMap(({ move: step = move, comment }, index) => [
          index && (step.side === move.side ? text('puzzleYouPlay', { square: step.square }) : replyWords(step.square)),
          comment,
        ]),
    );
  }

  #forecast(count: Count): string {
    const { winner, ...score } = describeFinalCount(count);
    return winner ? this.text('puzzleThenWins', { side: this.#name(winner), ...score }) : this.text('puzzleThenDrawn');
  }

  #progress(move: PlayedMove, replies: PlayedMove[], { puzzle, nodes }: PuzzleSession): PuzzleFeedback {
    const { text } = this;
    const { isSolved, isShown, cursor } = puzzle;
    const players = this.#players(move);
    const followed = joinSentences(
      ...[move, ...replies].flatMap((step, index) => [
        index && describePlacement(text, players, step),
        describePass(text, players, step),
        nodes.at(index)?.comment,
      ]),
    );
    if (!isSolved) return { title: text('puzzleRight', move), detail: joinSentences(followed, text('puzzleGoOn')) };
    const { winner, ...score } = describeFinalCount(cursor.position.count());
    const result = winner ? text('puzzleWon', { side: this.#name(winner), ...score }) : text('puzzleDrawn', score);
    return {
      title: text(isShown ? 'puzzleSolvedShown' : 'puzzleSolved'),
      detail: joinSentences(followed, !cursor.position.turn && result),
    };
  }

  #players(yourMove: PlayedMove): PlayerNameSources {
    return { edition: this.edition, context: { you: yourMove.side } };
  }

  #name(side: Side): string {
    return sideName(this.text, this.edition, side);
  }
}
