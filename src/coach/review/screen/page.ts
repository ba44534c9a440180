import type { TemplateResult } from 'lit';
import type { Square } from '../../../engine/notation.js';
import type { Mark } from '../../../model/marks.js';
import type { MoveTreeCursor } from '../../../study/cursor.js';
import type { Idea } from '../../ideas/index.js';
import type { ReviewCommentary } from '../commentary.js';
import type { ReviewSession } from '../review-session.js';
import type { ReviewText } from '../texts.js';

/** Leads from one page of the review to another. A `number` is that of a move of the game. */
export interface ReviewPageLinks {
  steps(number: number): void;
  /** Asks for a better move at a turning point. */
  ask(number: number): void;
  /** Explains a turning point that was asked about. `found` is the right move that was tried, if one was. */
  answer(number: number, found?: Square): void;
  /** Goes on from a turning point to the next, or from the last to the summary. */
  onFrom(number: number): void;
  /** Explains any mistake, and leads back to the page on show. */
  explain(number: number): void;
  /** Opens Your own board. */
  explore(cursor: MoveTreeCursor): void;
  /** Writes where the page on show stands in its state, for a reload to return to. */
  rememberStep(number: number): void;
  back(): void;
}

/** What each page is given. */
export interface ReviewPageContext {
  study: ReviewSession;
  text: ReviewText;
  words: ReviewCommentary;
  go: ReviewPageLinks;
  /** Undefined where there are no lessons. */
  lessonLink(idea: Idea): TemplateResult | undefined;
  /** Begins a round in the game's mode, where that is known. */
  playAgain?: () => void;
  say(text: string): void;
  redraw(): void;
}

/** What the board shows on a page, and what a square does there. */
export interface BoardView {
  cursor: MoveTreeCursor;
  marks: Mark[];
  /** Shares the row of Board in words: the key to the marks, or a line's stepper. */
  key?: TemplateResult;
  isWaiting?: boolean;
  /** A legal move was chosen. */
  play?(square: Square): void;
  /** Any other square was chosen, or any square while waiting. By default the board only says that it is not legal. */
  tap?(square: Square): void;
}

export interface PageView {
  title: string;
  /** The parts of a line beside the title. */
  note: (string | null | undefined)[];
  /** Its sheet is short, which leaves room for a larger board. */
  isBrief?: boolean;
  /** The board, or what stands in its place. */
  stage: BoardView | TemplateResult;
  sheet: TemplateResult;
}

/** One page of the review. It keeps its state while another lies over it. */
export interface ReviewPage {
  view(): PageView;
  /** What is said on coming to it, after its title. */
  spoken(): string;
  /** It is on show until `signal` aborts. */
  enter?(signal: AbortSignal): void;
  /** A key was pressed, and nothing on the page took it. */
  onKey?(event: KeyboardEvent): void;
}
