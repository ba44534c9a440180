import { html } from 'lit';
import { sideName } from '../../elements/board/speech.js';
import type { Localizer } from '../../elements/shared/localizer.js';
import { sentences } from '../../elements/shared/sentences.js';
import { otherSide, type Side, type Square } from '../../engine/notation.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import { dateWriter } from '../calendar.js';
import type { Explanation } from '../ideas/idea.js';
import { explain, ideaOf } from '../ideas/index.js';
import type { Comment } from '../review/commentary.js';
import type { Searches } from '../review/review-game.js';
import type { PageView, ReviewPage } from '../review/screen/page.js';
import { actionButton, withBoldSquares } from '../review/screen/parts.js';
import { scoresToJudge } from '../review/second-look.js';
import type { ENGLISH } from '../review/texts.js';
import { verdictOn, type Verdict } from '../review/verdicts.js';
import { lessonLink } from '../why/lesson-link.js';
import { BetterMoveQuiz } from '../why/question.js';
import { answerTitle, MistakeExplainer } from '../why/why.js';
import type { MistakeExercise } from './exercises.js';

interface ExerciseOptions {
  exercise: MistakeExercise;
  number: number;
  total: number;
  game: GameApi;
  searches: Searches;
  localizer: Localizer<typeof ENGLISH>;
  modeName: PluginContext['modeName'];
  redraw: () => void;
  /** Called once. Skip and Show me count as a wrong try. */
  onFirstTry(isRight: boolean): void;
  onAnswered(mistakes: number, isShown: boolean): void;
  onNext(): void;
}

/** One mistake: first the question, and then Why. */
export class MistakeExercisePage implements ReviewPage {
  readonly #options: ExerciseOptions;
  readonly #before: MoveTreeCursor;
  readonly #question: BetterMoveQuiz;
  #why?: MistakeExplainer;
  #found?: Square;
  #hasTried = false;

  constructor(options: ExerciseOptions) {
    const { exercise, game, localizer, redraw } = options;
    this.#options = options;
    this.#before = MoveTreeCursor.open({ start: exercise.reason.played[0].before, moves: [] });
    this.#question = new BetterMoveQuiz({
      before: this.#before,
      loss: exercise.mistake.loss,
      better: exercise.reason.better[0].square,
      judge: (square) => this.#judge(square),
      onWrong: () => this.#noteTry(false),
      onRight: (square) => this.#answer(square),
      text: localizer.text,
      say: game.say,
      redraw,
    });
  }

  enter(signal: AbortSignal): void {
    (this.#why ?? this.#question).enter(signal);
  }

  view(): PageView {
    const { exercise, number, total, game, localizer, onNext } = this.#options;
    const { text } = localizer;
    const note = [text('practiceNumber', { number, total }), text('reviewYouAre', { side: this.#name(this.#side) })];
    if (this.#why)
      return {
        title: answerTitle(text, exercise.reason.better[0].square, this.#found),
        note,
        isBrief: true,
        stage: this.#why.board,
        sheet: html`${this.#why.sheet}
          <div class="actions">
            ${lessonLink(game, text, ideaOf(exercise.reason.code))}
            ${actionButton({ label: text('whyNext'), act: onNext, look: 'primary' })}
          </div>`,
      };
    const { title, detail } = this.#comment();
    const skip = (): void => {
      this.#noteTry(false);
      onNext();
    };
    return {
      title: text('practiceTitle'),
      note,
      isBrief: true,
      stage: this.#question.board(),
      sheet: html`<h4>${title}</h4>
        <p class="detail">${withBoldSquares(detail)}</p>
        <p class="source">${this.#source()}</p>
        <div class="actions">
          ${actionButton({ label: text('reviewSkip'), act: skip })}
          ${actionButton({ label: text('reviewShowMe'), act: () => this.#answer() })}
        </div>`,
    };
  }

  spoken(): string {
    const { number, total, localizer } = this.#options;
    const { title, detail } = this.#comment();
    const place = localizer.text('practiceNumber', { number, total });
    return this.#why?.spoken ?? sentences(`${place}.`, `${title}.`, detail, this.#source());
  }

  get #side(): Side {
    return this.#options.exercise.reason.played[0].side;
  }

  #name(side: Side): string {
    return sideName(this.#options.localizer.text, this.#options.game.edition, side);
  }

  #explain(): Explanation {
    const sides = { side: this.#name(this.#side), other: this.#name(otherSide(this.#side)) };
    return explain(this.#options.exercise.reason, this.#options.localizer.text, sides);
  }

  #comment(): Comment {
    const { text } = this.#options.localizer;
    const detail = text('practiceAsk', { reason: this.#explain().title, side: this.#name(this.#side) });
    return this.#question.comment ?? { title: text('reviewFind'), detail };
  }

  #source(): string {
    const { exercise, localizer, modeName } = this.#options;
    const date = dateWriter(localizer.lang, { day: 'numeric', month: 'long' })(exercise.mistake.date);
    return localizer.text('practiceSource', { name: modeName(exercise.mistake.mode), date });
  }

  async #judge(square: Square): Promise<Verdict> {
    const { exercise, searches } = this.#options;
    return verdictOn(await scoresToJudge(searches, exercise.reason.played[0].before, square), square);
  }

  #noteTry(isRight: boolean): void {
    if (!this.#hasTried) this.#options.onFirstTry(isRight);
    this.#hasTried = true;
  }

  #answer(found?: Square): void {
    const { exercise, game, localizer, redraw, onAnswered } = this.#options;
    const squares = { played: exercise.reason.played[0].square, better: exercise.reason.better[0].square };
    this.#noteTry(!!found);
    this.#found = found;
    this.#why = new MistakeExplainer({
      before: this.#before,
      squares,
      found,
      explain: () => this.#explain(),
      isOwn: true,
      text: localizer.text,
      sideName: (side) => this.#name(side),
      say: game.say,
      redraw,
    });
    onAnswered(this.#question.mistakes, !found);
  }
}
