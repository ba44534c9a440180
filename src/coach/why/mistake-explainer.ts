import { html, type TemplateResult } from 'lit';
import { TICK_SVG } from '../../elements/art/verdicts.js';
import { renderStepButton } from '../../elements/article/stepper.js';
import { describeMarks } from '../../elements/board/mark-words.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import type { Side, Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';
import { prefersReducedMotion } from '../../runtime/reduced-motion.js';
import type { MoveTreeCursor } from '../../study/cursor.js';
import type { MistakeExplanation, MoveExplanation } from '../ideas/idea.js';
import { squaresOfLine } from '../ideas/lines.js';
import type { BoardView } from '../review/screen/page.js';
import { withBoldSquares } from '../review/screen/parts.js';
import type { ReviewText } from '../review/texts.js';
import { renderMarkLegend } from './mark-legend.js';

type Choice = 'played' | 'better';

interface WhyOptions {
  /** At the position before the mistake. */
  before: MoveTreeCursor;
  squares: Record<Choice, Square>;
  /** Called for every drawing, since the language may change. */
  explain(): MistakeExplanation;
  /** Whether the person made the mistake. */
  isOwn: boolean;
  /** The right move that the person has just tried, if any. */
  found?: Square;
  text: ReviewText;
  sideName(side: Side): string;
  say(text: string): void;
  redraw(): void;
}

/** The pause between the moves of a line that plays by itself. */
const BEAT_MS = 900;

/** The title of a page that shows Why. */
export function explanationTitle(text: ReviewText, better: Square, found?: Square): string {
  if (!found) return text('whyTitle');
  return text(found === better ? 'reviewRight' : 'reviewAlsoRight', { square: found });
}

/** A reason drawn on the board, with a switch between the move played and the better one. */
export class MistakeExplainer {
  readonly #options: WhyOptions;
  #choice: Choice;
  /** How many of the panel's moves are on the board. */
  #shown = 0;
  #timer?: ReturnType<typeof setInterval>;

  constructor(options: WhyOptions) {
    this.#options = options;
    this.#choice = options.found === options.squares.better ? 'better' : 'played';
    this.#shown = Math.min(this.#panel.moves.length, 1);
  }

  /** A line plays by itself until `signal` aborts. */
  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#stop());
    this.#play();
  }

  get board(): BoardView {
    const { moves } = this.#panel;
    const marks = this.#marks();
    const cursor = this.#options.before.try(...squaresOfLine(moves)).goToTried(this.#shown);
    const key = moves.length > 1 ? this.#stepper(cursor) : renderMarkLegend(this.#options.text, marks);
    return { cursor, marks, key, isWaiting: true };
  }

  get sheet(): TemplateResult {
    const explanation = this.#options.explain();
    const { text, squares, found } = this.#options;
    // Under a right try, the name of the mistake would read as a verdict on that try.
    const heading = found ? [TICK_SVG, explanationTitle(text, squares.better, found)] : explanation.title;
    return html`<h4 class=${found ? 'right' : ''}>${heading}</h4>
      <p class="detail">${withBoldSquares(explanation[this.#choice].sentence)}</p>
      <div class="compare" data-repeats>
        ${(['played', 'better'] as const).map((choice) => this.#button(choice, explanation[choice]))}
      </div>`;
  }

  get spoken(): string {
    return joinSentences(`${this.#options.explain().title}.`, this.#spokenPanel());
  }

  get #panel(): MoveExplanation {
    return this.#options.explain()[this.#choice];
  }

  #label(choice: Choice): string {
    const { text, isOwn, found } = this.#options;
    if (choice === 'better') return text('whyBetter');
    return text(isOwn && !found ? 'whyYourMove' : 'whyPlayed');
  }

  #spokenPanel(): string {
    const { text, sideName } = this.#options;
    const { sentence, moves, marks } = this.#panel;
    const line = moves.length > 1 ? moves.map(({ square, side }) => `${square}, ${sideName(side)}.`) : [];
    return joinSentences(sentence, ...line, describeMarks(text, marks));
  }

  /** The later moves of a line are numbered, so that it can be read once it has stopped. */
  #marks(): Mark[] {
    const choice = this.#choice;
    const { moves, marks } = this.#panel;
    const badge = choice === 'played' ? 'cross' : 'tick';
    // A badge would cover a region's label.
    const shape = marks.some((mark) => mark.shape === 'region') ? 'ring' : badge;
    const numbers = moves
      .slice(1, this.#shown)
      .map(({ square }, index): Mark => ({ square, shape: 'label', label: String(index + 2) }));
    return [
      ...(this.#shown === moves.length ? marks : []),
      ...numbers,
      { square: this.#options.squares[choice], shape, name: this.#label(choice) },
    ];
  }

  #button(choice: Choice, { figure, unit }: MoveExplanation): TemplateResult {
    const choose = (): void => {
      this.#choice = choice;
      this.#shown = Math.min(this.#panel.moves.length, 1);
      this.#play();
      this.#options.say(this.#spokenPanel());
    };
    return html`<button aria-pressed=${choice === this.#choice} @click=${choose}>
      <b>${this.#label(choice)}</b> <small>${this.#options.squares[choice]}<span class="spoken">,</span></small>
      <strong class=${String(figure).length > 3 ? 'long' : ''}>${figure}</strong> <small>${unit}</small>
    </button>`;
  }

  #stepper(cursor: MoveTreeCursor): TemplateResult {
    const { text, say, sideName, redraw } = this.#options;
    const go = ({ triedCount, tried }: MoveTreeCursor): void => {
      const { square, side } = tried[triedCount - 1];
      this.#stop();
      this.#shown = triedCount;
      say(`${square}, ${sideName(side)}.`);
      redraw();
    };
    const previous = cursor.goToTried(Math.max(this.#shown - 1, 1));
    return html`<div class="stepper" data-repeats>
      ${renderStepButton({ direction: 'previous', label: text('reviewPrevious'), cursor, to: previous, go })}
      <span>${this.#shown} / ${cursor.tried.length}</span>
      ${renderStepButton({ direction: 'next', label: text('reviewForward'), cursor, go })}
    </div>`;
  }

  #play(): void {
    const { length } = this.#panel.moves;
    this.#stop();
    if (prefersReducedMotion()) this.#shown = length;
    const advance = (): void => {
      if (++this.#shown === length) this.#stop();
      this.#options.redraw();
    };
    if (this.#shown < length) this.#timer = setInterval(advance, BEAT_MS);
    this.#options.redraw();
  }

  #stop(): void {
    clearInterval(this.#timer);
  }
}
