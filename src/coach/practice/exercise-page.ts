import { html } from 'lit';
import { sideName } from '../../elements/board/speech.js';
import type { Localizer } from '../../elements/shared/localizer.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import { otherSide, type Side, type Square } from '../../engine/notation.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import { dateFormatter } from '../calendar.js';
import type { MistakeExplanation } from '../ideas/idea.js';
import { explainMistake, ideaOfReason } from '../ideas/index.js';
import type { MoveComment } from '../review/commentary.js';
import { scoreMovesForVerdict, type ReviewSearcher } from '../review/move-scores.js';
import type { PageView, ReviewPage } from '../review/screen/page.js';
import { renderActionButton, withBoldSquares } from '../review/screen/parts.js';
import type { ENGLISH } from '../review/texts.js';
import { verdictOnMove, type Verdict } from '../review/verdicts.js';
import { BetterMoveQuiz } from '../why/better-move-quiz.js';
import { renderLessonLink } from '../why/lesson-link.js';
import { explanationTitle, MistakeExplainer } from '../why/mistake-explainer.js';
import type { MistakeExercise } from './exercises.js';

interface ExerciseOptions {
  exercise: MistakeExercise;
  number: number;
  total: number;
  game: GameApi;
  searches: ReviewSearcher;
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
        title: explanationTitle(text, exercise.reason.better[0].square, this.#found),
        note,
        isBrief: true,
        stage: this.#why.board,
        sheet: html`${this.#why.sheet}
          <div class="actions">
            ${renderLessonLink(game, text, ideaOfReason(exercise.reason.code))}
            ${renderActionButton({ label: text('whyNext'), act: onNext, look: 'primary' })}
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
          ${renderActionButton({ label: text('reviewSkip'), act: skip })}
          ${renderActionButton({ label: text('reviewShowMe'), act: () => this.#answer() })}
        </div>`,
    };
  }

  spoken(): string {
    const { number, total, localizer } = this.#options;
    const { title, detail } = this.#comment();
    const place = localizer.text('practiceNumber', { number, total });
    return this.#why?.spoken ?? joinSentences(`${place}.`, `${title}.`, detail, this.#source());
  }

  get #side(): Side {
    return this.#options.exercise.reason.played[0].side;
  }

  #name(side: Side): string {
    return sideName(this.#options.localizer.text, this.#options.game.edition, side);
  }

  #explain(): MistakeExplanation {
    const sides = { side: this.#name(this.#side), other: this.#name(otherSide(this.#side)) };
    return explainMistake(this.#options.exercise.reason, this.#options.localizer.text, sides);
  }

  #comment(): MoveComment {
    const { text } = this.#options.localizer;
    const detail = text('practiceAsk', { reason: this.#explain().title, side: this.#name(this.#side) });
    return this.#question.comment ?? { title: text('reviewFind'), detail };
  }

  #source(): string {
    const { exercise, localizer, modeName } = this.#options;
    const date = dateFormatter(localizer.lang, { day: 'numeric', month: 'long' })(exercise.mistake.date);
    return localizer.text('practiceSource', { name: modeName(exercise.mistake.mode), date });
  }

  async #judge(square: Square): Promise<Verdict> {
    const { exercise, searches } = this.#options;
    return verdictOnMove(await scoreMovesForVerdict(searches, exercise.reason.played[0].before, square), square);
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
