import { html, nothing } from 'lit';
import { renderIconPath } from '../../../elements/art/glyph.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import { formatText } from '../../../i18n/text.js';
import { prefersReducedMotion } from '../../../runtime/reduced-motion.js';
import { MoveTreeCursor } from '../../../study/cursor.js';
import { squaresOfLine } from '../../ideas/lines.js';
import type { PageView, ReviewPage } from '../../review/screen/page.js';
import { renderActionButton } from '../../review/screen/parts.js';
import { placeholderValues, playStepMoves, stepStartPosition, type ExampleStep } from '../lesson.js';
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

const REPLAY = 'M5 12a7 7 0 1 0 2.5-5.4L4.5 9m0-4.5V9H9';

/** A step that shows something. Its line plays by itself, and again on request. */
export class ExamplePage implements ReviewPage {
  readonly #example: ExampleStep;
  readonly #context: LessonStepContext;
  readonly #end: MoveTreeCursor;
  #cursor: MoveTreeCursor;
  #timer?: ReturnType<typeof setInterval>;

  constructor(example: ExampleStep, context: LessonStepContext) {
    this.#example = example;
    this.#context = context;
    this.#end = MoveTreeCursor.open({ start: stepStartPosition(example), moves: [] }).try(
      ...squaresOfLine(playStepMoves(example, example.line)),
    );
    this.#cursor = this.#end;
  }

  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      clearInterval(this.#timer);
      this.#cursor = this.#end;
    });
    if (!prefersReducedMotion()) this.#play();
  }

  view(): PageView {
    const { text, back, next } = this.#context;
    const cursor = this.#cursor;
    const marks = [
      ...(cursor === this.#end ? drawMarks(this.#context, cursor, this.#example.marks) : []),
      ...(cursor.tried.length > 1 ? moveNumberMarks(cursor) : []),
    ];
    const replayButton = html`<button
      class="button replay"
      aria-label=${text('courseReplay')}
      title=${text('courseReplay')}
      @click=${() => this.#play()}
    >
      ${renderIconPath(REPLAY)}
    </button>`;
    return lessonPageView(this.#context, { cursor, marks, isWaiting: true }, this.#message, [
      renderActionButton({ label: text('lessonBack'), act: back }),
      cursor.isTrying ? replayButton : nothing,
      renderActionButton({ label: text('lessonNext'), act: next, look: 'primary' }),
    ]);
  }

  spoken(): string {
    const marks = drawMarks(this.#context, this.#end, this.#example.marks);
    return joinSentences(`${this.#context.place()}.`, stepAnnouncement(this.#context, this.#message, this.#end, marks));
  }

  get #message(): LessonStepMessage {
    const { stepWords, words } = this.#context;
    const [title, detail] = stepWords();
    const filled = formatText(detail, words().lang, placeholderValues(this.#end.tried));
    return { title, detail: withPassExplanation(this.#context, filled, this.#end) };
  }

  #play(): void {
    if (!this.#end.isTrying) return;
    const show = (count: number): void => {
      this.#cursor = this.#end.goToTried(count);
      if (this.#cursor === this.#end) clearInterval(this.#timer);
      this.#context.redraw();
    };
    clearInterval(this.#timer);
    this.#timer = setInterval(() => show(this.#cursor.triedCount + 1), AUTOPLAY_DELAY_MS);
    show(0);
  }
}
