import { prefersReducedMotion } from '../../../runtime/reduced-motion.js';
import { CROSS, TICK } from '../../../elements/art/verdicts.js';
import { sentences } from '../../../elements/shared/sentences.js';
import type { Square } from '../../../engine/notation.js';
import { format } from '../../../i18n/text.js';
import type { Mark } from '../../../model/marks.js';
import { MoveTreeCursor } from '../../../study/cursor.js';
import { Puzzle, type PuzzleEvent } from '../../../study/puzzle.js';
import { squaresOf } from '../../ideas/lines.js';
import type { BoardView, PageView, ReviewPage } from '../../review/screen/page.js';
import { actionButton } from '../../review/screen/parts.js';
import type { Consequence } from '../answers.js';
import type { Drawing } from '../drawings.js';
import { consequenceOf, judgeOf, rightLines } from '../judge.js';
import { placeholderValues, startOf, type ExerciseStep } from '../lesson.js';
import {
  AUTOPLAY_DELAY_MS,
  drawMarks,
  moveNumbers,
  pageView,
  spokenStep,
  withPassExplanation,
  type StepMessage,
  type StepContext,
} from './step-page.js';

/** A move that has been judged and is on the board. */
interface Attempt {
  square: Square;
  /** The board once its line has been played. */
  end: MoveTreeCursor;
  /** Only a wrong move has one. */
  consequence?: Consequence;
}

/** A step that asks for a move. A wrong one stays on the board, with its answer, until the learner takes it back. */
export class ExercisePage implements ReviewPage {
  readonly puzzle: Puzzle;

  readonly #exercise: ExerciseStep;
  readonly #context: StepContext;
  readonly #start: MoveTreeCursor;
  #attempt?: Attempt;
  /** A square that was tapped and is no legal move. */
  #illegal?: Square;
  /** The line of a wrong try has been played to its end. */
  #isHeld = false;
  #isTakingBack = false;
  #endPause?: () => void;

  constructor(exercise: ExerciseStep, context: StepContext) {
    this.#exercise = exercise;
    this.#context = context;
    this.#start = MoveTreeCursor.open({ start: startOf(exercise), moves: [] });
    this.puzzle = new Puzzle(this.#start, judgeOf(exercise), {
      onEvent: (event) => this.#onEvent(event),
      pause: () => this.#pause(),
    });
  }

  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#takeBack());
  }

  view(): PageView {
    const { text, back, next, focusBoard } = this.#context;
    const backButton = actionButton({ label: text('lessonBack'), act: back });
    const showMe = actionButton({ label: text('puzzleShowMe'), act: () => void this.#showMe() });
    const tryAgain = (): void => {
      focusBoard();
      this.#takeBack();
    };
    let actions = [backButton, showMe];
    if (this.#attempt?.consequence)
      actions = [showMe, actionButton({ label: text('puzzleTryAgain'), act: tryAgain, look: 'primary' })];
    else if (this.#attempt)
      actions = [backButton, actionButton({ label: text('lessonNext'), act: next, look: 'primary' })];
    return pageView(this.#context, this.#board, this.#message, actions);
  }

  spoken(): string {
    const { text, place } = this.#context;
    const end = this.#attempt?.end ?? this.#start;
    const said = spokenStep(this.#context, this.#message, end, drawMarks(this.#context, end, this.#drawings));
    if (!this.#attempt)
      return sentences(`${place()}.`, said, text('legalMoves', { squares: end.position.legalMoves().join(', ') }));
    return sentences(said, text(this.#attempt.consequence ? 'puzzleHeld' : 'courseGoOn'));
  }

  get #drawings(): Drawing[] | undefined {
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
      marks: [...marks, ...moveNumbers(cursor, 1)],
      isWaiting: isBusy || isSolved,
      play: (square) => void this.puzzle.attempt(square),
      tap: (square) => this.#onTap(square),
    };
  }

  get #message(): StepMessage {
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
      return { icon: TICK, title, detail: withPassExplanation(this.#context, format(praise, lang, figures), end) };
    }
    const detail = format(answers[consequence.name], lang, { ...figures, ...consequence.values });
    return {
      icon: CROSS,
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
      const consequence = correct ? undefined : consequenceOf(this.#exercise, square);
      const right = rightLines(this.#exercise).find(([first]) => first.square === square);
      const end = this.#start.try(...(right ? squaresOf(right) : [square, ...(consequence?.line ?? [])]));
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
