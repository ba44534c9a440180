import { html } from 'lit';
import { glyph } from '../../../elements/art/glyph.js';
import type { Mark } from '../../../model/marks.js';
import { stepButton } from '../../../elements/article/stepper.js';
import { sentences } from '../../../elements/shared/sentences.js';
import type { Square } from '../../../engine/notation.js';
import type { Cursor } from '../../../study/cursor.js';
import { signed, type Comment } from '../commentary.js';
import { verdictOn, type Verdict } from '../verdicts.js';
import type { PageContext, ReviewPage, PageView } from './page.js';
import { action, moveRow, withSquares } from './parts.js';

/** A choice that outlasts the page. */
export interface ScoreSwitch {
  isOn: boolean;
}

/** Play for either side from any move, with a score on every legal square. */
export class ExplorePage implements ReviewPage {
  readonly #context: PageContext;
  readonly #scores: ScoreSwitch;
  #cursor: Cursor;
  #search?: AbortController;
  #hasFailed = false;

  constructor(context: PageContext, cursor: Cursor, scores: ScoreSwitch) {
    this.#context = context;
    this.#cursor = cursor;
    this.#scores = scores;
  }

  view(): PageView {
    const { text, words, go } = this.#context;
    const cursor = this.#cursor;
    const { tried: line, triedCount, position } = cursor;
    const { title, detail } = this.#comment();
    const moves = moveRow({
      line,
      shown: triedCount,
      label: (step) => words.brief(step),
      show: (count) => this.#show(cursor.goToTried(count)),
    });
    const takeBack = stepButton({
      direction: 'previous',
      label: text('reviewTakeBack'),
      cursor,
      to: cursor.isTrying ? cursor.previous() : cursor,
      go: (to) => this.#show(to),
      content: glyph('M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3'),
    });
    return {
      title: text('reviewExploring'),
      isBrief: true,
      note: [words.place(cursor.step), words.colour(position.turn ?? 'black')],
      stage: { cursor, marks: this.#verdicts().map((verdict) => this.#mark(verdict)), play: this.#play },
      sheet: html`<h4>${title}</h4>
        <p class="detail">${withSquares(detail)}</p>
        <div class="lines">
          <div class="line" role="group" aria-labelledby="own" data-repeats>
            <p id="own"><b>${text('reviewYourLine')}</b></p>
            ${moves} ${takeBack}
          </div>
        </div>
        <button class="switch" role="switch" aria-checked=${this.#scores.isOn} @click=${this.#switchScores}>
          ${text('reviewScores')}
        </button>
        <div class="actions">
          ${action({ label: text('reviewPlayOn'), act: !!position.turn && (() => go.practise(cursor)) })}
          ${action({ label: text('reviewBack'), act: go.back, look: 'primary' })}
        </div>`,
    };
  }

  spoken(): string {
    const { title, detail } = this.#comment();
    const { isTrying, lastMove } = this.#cursor;
    return sentences(isTrying && lastMove && `${this.#context.words.brief(lastMove)}.`, `${title}.`, detail);
  }

  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#search?.abort());
    void this.#findScores();
  }

  readonly #play = (square: Square): void => this.#show(this.#cursor.try(square));

  readonly #switchScores = (): void => {
    this.#scores.isOn = !this.#scores.isOn;
    void this.#findScores();
    this.#context.redraw();
  };

  #show(cursor: Cursor): void {
    if (cursor === this.#cursor) return;
    this.#cursor = cursor;
    this.#context.go.rememberLine(cursor);
    void this.#findScores();
    this.#context.say(this.spoken());
    this.#context.redraw();
  }

  async #findScores(): Promise<void> {
    const { study, say, redraw } = this.#context;
    const { position } = this.#cursor;
    this.#search?.abort();
    this.#hasFailed = false;
    if (!this.#scores.isOn || !position.turn || study.knownScores(position)) return;
    const { signal } = (this.#search = new AbortController());
    try {
      await study.findScores(position, signal);
    } catch {
      this.#hasFailed = !signal.aborted;
    }
    if (signal.aborted) return;
    say(this.#comment().detail);
    redraw();
  }

  /** Best first. None while they are hidden or not yet known. */
  #verdicts(): Verdict[] {
    const scores = this.#scores.isOn ? this.#context.study.knownScores(this.#cursor.position) : undefined;
    return scores?.map(({ move }) => verdictOn(scores, move)) ?? [];
  }

  #mark(verdict: Verdict): Mark {
    const { text, words } = this.#context;
    const { square, score, loss } = verdict;
    const name = loss ? words.score(verdict) : `${words.score(verdict)}, ${text('reviewBestMove')}`;
    return { square, shape: loss ? 'label' : 'plate', label: signed(score), name };
  }

  #comment(): Comment {
    const { text, words } = this.#context;
    const { position } = this.#cursor;
    if (!position.turn) return { title: text('reviewEnded'), detail: words.finalScore(position) };
    const side = words.side(position.turn);
    const title = text('reviewToMove', { side });
    if (!this.#scores.isOn) return { title, detail: text('reviewEitherSide') };
    const top = this.#verdicts().at(0);
    if (!top) return { title, detail: this.#hasFailed ? text('reviewFailed') : '' };
    const values = { side, best: top.square, score: signed(top.score) };
    return { title, detail: text(top.exact ? 'reviewTopExact' : 'reviewTop', values) };
  }
}
