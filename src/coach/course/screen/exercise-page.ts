import { CROSS_SVG, TICK_SVG } from '../../../elements/art/verdicts.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import type { Square } from '../../../engine/notation.js';
import { formatText } from '../../../i18n/text.js';
import type { Mark } from '../../../model/marks.js';
import { prefersReducedMotion } from '../../../runtime/reduced-motion.js';
import { MoveTreeCursor } from '../../../study/cursor.js';
import { PuzzleAttempt, type PuzzleEvent } from '../../../study/puzzle.js';
import { squaresOfLine } from '../../ideas/lines.js';
import type { BoardView, PageView, ReviewPage } from '../../review/screen/page.js';
import { renderActionButton } from '../../review/screen/parts.js';
import type { MarkDrawer } from '../drawings.js';
import { createExerciseJudge, solutionLines, wrongMoveConsequence } from '../judge.js';
import { placeholderValues, stepStartPosition, type ExerciseStep } from '../lesson.js';
import type { WrongMoveConsequence } from '../wrong-move-checks.js';
import {
  AUTOPLAY_DELAY_MS,
  drawMarks,
  lessonPageView,
  moveNumberMarks,
  stepAnnouncement,
  withPassExplanation,
  type LessonStepContext,
  type LessonStepMessage,
} from './step-page.js';

/** A move that has been judged and is on the board. */
interface Attempt {
  square: Square;
  /** The board once its line has been played. */
  end: MoveTreeCursor;
  /** Only a wrong move has one. */
  consequence?: WrongMoveConsequence;
}

/** A step that asks for a move. A wrong one stays on the board, with its answer, until the learner takes it back. */
export class ExercisePage implements ReviewPage {
  readonly puzzle: PuzzleAttempt;

  readonly #exercise: ExerciseStep;
  readonly #context: LessonStepContext;
  readonly #start: MoveTreeCursor;
  #attempt?: Attempt;
  /** A square that was tapped and is no legal move. */
  #illegal?: Square;
  /** The line of a wrong try has been played to its end. */
  #isHeld = false;
  #isTakingBack = false;
  #endPause?: () => void;

  constructor(exercise: ExerciseStep, context: LessonStepContext) {
    this.#exercise = exercise;
    this.#context = context;
    this.#start = MoveTreeCursor.open({ start: stepStartPosition(exercise), moves: [] });
    this.puzzle = new PuzzleAttempt(this.#start, createExerciseJudge(exercise), {
      onEvent: (event) => this.#onEvent(event),
      pause: () => this.#pause(),
    });
  }

  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#takeBack());
  }

  view(): PageView {
    const { text, back, next, focusBoard } = this.#context;
    const backButton = renderActionButton({ label: text('lessonBack'), act: back });
    const showMe = renderActionButton({ label: text('puzzleShowMe'), act: () => void this.#showMe() });
    const tryAgain = (): void => {
      focusBoard();
      this.#takeBack();
    };
    let actions = [backButton, showMe];
    if (this.#attempt?.consequence)
      actions = [showMe, renderActionButton({ label: text('puzzleTryAgain'), act: tryAgain, look: 'primary' })];
    else if (this.#attempt)
      actions = [backButton, renderActionButton({ label: text('lessonNext'), act: next, look: 'primary' })];
    return lessonPageView(this.#context, this.#board, this.#message, actions);
  }

  spoken(): string {
    const { text, place } = this.#context;
    const end = this.#attempt?.end ?? this.#start;
    const said = stepAnnouncement(this.#context, this.#message, end, drawMarks(this.#context, end, this.#drawings));
    if (!this.#attempt)
      return joinSentences(`${place()}.`, said, text('legalMoves', { squares: end.position.legalMoves().join(', ') }));
    return joinSentences(said, text(this.#attempt.consequence ? 'puzzleHeld' : 'courseGoOn'));
  }

  get #drawings(): MarkDrawer[] | undefined {
    if (!this.#attempt) return this.#exercise.clues;
    return (this.#attempt.consequence ?? this.#exercise).marks;
  }

  get #board(): BoardView {
    const { cursor, wrongMoves, isBusy, isSolved } = this.puzzle;
    const { text } = this.#context;
    const attempt = this.#attempt;
    const cross = (square: Square): Mark => ({ square, shape: 'cross', name: text('puzzleCellWrong') });
    const isLinePlayed = cursor.triedCount === (attempt?.end.triedCount ?? 0);
    const marks = isLinePlayed ? drawMarks(this.#context, cursor, this.#drawings) : [];
    if (!attempt) marks.push(...wrongMoves.map(cross));
    else if (attempt.consequence) marks.push(cross(attempt.square));
    else marks.push({ square: attempt.square, shape: 'tick', name: text('puzzleCellRight') });
    return {
      cursor,
      marks: [...marks, ...moveNumberMarks(cursor, 1)],
      isWaiting: isBusy || isSolved,
      play: (square) => void this.puzzle.attempt(square),
      tap: (square) => this.#onTap(square),
    };
  }

  get #message(): LessonStepMessage {
    const { text, words, stepWords } = this.#context;
    const { lang, answers } = words();
    const [title, question, praise] = stepWords();
    if (!this.#attempt) {
      const square = this.#illegal;
      return square ? { title: text('courseUseDot', { square }), detail: question } : { title, detail: question };
    }
    const { square, end, consequence } = this.#attempt;
    const figures = placeholderValues(end.tried);
    if (!consequence) {
      const title = text(this.puzzle.isShown ? 'courseShown' : 'courseRight', { square });
      return {
        icon: TICK_SVG,
        title,
        detail: withPassExplanation(this.#context, formatText(praise, lang, figures), end),
      };
    }
    const detail = formatText(answers[consequence.name], lang, { ...figures, ...consequence.values });
    return {
      icon: CROSS_SVG,
      title: text('courseWrong', { square }),
      detail: withPassExplanation(this.#context, detail, end),
    };
  }

  #onTap(square: Square): void {
    const { text, say, redraw } = this.#context;
    this.#takeBack();
    if (this.#attempt) return;
    this.#illegal = square;
    say(`${text('courseUseDot', { square })}.`);
    redraw();
  }

  async #showMe(): Promise<void> {
    this.#takeBack();
    await this.puzzle.showMe();
    if (this.puzzle.hint) await this.puzzle.attempt(this.puzzle.hint);
  }

  #takeBack(): void {
    if (!this.#attempt?.consequence) return;
    this.#isTakingBack = true;
    this.#endPause?.();
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => {
      this.#endPause = resolve;
      if (this.#isTakingBack) resolve();
      else if (!this.#isHeld) setTimeout(resolve, prefersReducedMotion() ? 0 : AUTOPLAY_DELAY_MS);
    });
  }

  #onEvent(event: PuzzleEvent): void {
    const { say, text, redraw } = this.#context;
    if (event.kind === 'judged') {
      const { square, correct } = event;
      const consequence = correct ? undefined : wrongMoveConsequence(this.#exercise, square);
      const right = solutionLines(this.#exercise).find(([first]) => first.square === square);
      const end = this.#start.try(...(right ? squaresOfLine(right) : [square, ...(consequence?.line ?? [])]));
      this.#attempt = { square, end, consequence };
      this.#illegal = undefined;
      say(this.spoken());
    } else if (event.kind === 'refuted') this.#isHeld = true;
    else if (event.kind === 'wrong') {
      this.#attempt = undefined;
      this.#isHeld = this.#isTakingBack = false;
      say(text('puzzleTakenBack'));
    }
    redraw();
  }
}
