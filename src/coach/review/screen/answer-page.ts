import { html, type TemplateResult } from 'lit';
import { glyph } from '../../../elements/art/glyph.js';
import { CROSS, TICK } from '../../../elements/art/verdicts.js';
import type { Mark } from '../../../model/marks.js';
import { sentences } from '../../../elements/shared/sentences.js';
import type { Square } from '../../../engine/notation.js';
import type { Cursor } from '../../../study/cursor.js';
import { explain, type Explanation } from '../explanation.js';
import type { Lines } from '../lines.js';
import type { Finding } from '../review-game.js';
import type { PageContext, ReviewPage, PageView } from './page.js';
import { action, chip, moveRow, squaresOf, withSquares } from './parts.js';
import { findingAt, overview, pointHeading } from './turning-point.js';

type LineName = keyof Lines;

interface Options {
  /** The right move that was tried, if one was. */
  found?: Square;
  /** Whether it is a part of the lesson, or was asked for while stepping through. */
  from: 'lesson' | 'steps';
}

/** The pause between the moves of a line that plays by itself. */
const BEAT_MS = 1000;

/** Why a move was a mistake, with the two lines that show it. */
export class AnswerPage implements ReviewPage {
  readonly #context: PageContext;
  readonly #number: number;
  readonly #options: Options;
  readonly #mistake: Finding;
  readonly #lines: Lines;
  readonly #before: Cursor;
  #cursor: Cursor;
  #playing?: { name: LineName; timer: number };

  constructor(context: PageContext, number: number, options: Options) {
    this.#context = context;
    this.#number = number;
    this.#options = options;
    this.#mistake = findingAt(context, number);
    this.#lines = this.#mistake.lines as Lines;
    this.#before = context.study.cursor.goTo(number - 1);
    this.#cursor = options.found ? this.#before.try(options.found) : this.#before;
  }

  view(): PageView {
    const { text, go } = this.#context;
    const cursor = this.#cursor;
    const { fact, lesson } = this.#explanation();
    return {
      ...pointHeading(this.#context, this.#number),
      stage: { cursor, marks: this.#marks(), play: (square) => go.explore(cursor.try(square)) },
      sheet: html`<h4>${this.#title()}</h4>
        <p class="detail">${withSquares(fact)}</p>
        <div class="lines">${this.#line('better')}${this.#line('played')}</div>
        <p class="lesson">${withSquares(sentences(...lesson))}</p>
        ${overview(this.#context, this.#number)}
        <div class="actions">
          ${action({ label: text('reviewExplore'), act: () => go.explore(cursor.try()) })} ${this.#onward()}
        </div>`,
    };
  }

  spoken(): string {
    const { fact, lesson } = this.#explanation();
    return sentences(`${this.#title()}.`, fact, ...lesson);
  }

  enter(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#stop());
  }

  #title(): string {
    const { found } = this.#options;
    return this.#context.text(found ? 'reviewRight' : 'reviewBetter', { square: found ?? this.#mistake.best });
  }

  #explanation(): Explanation {
    const { text, words } = this.#context;
    const { best, reason } = this.#mistake;
    const { found: square = best } = this.#options;
    const { fact, lesson } = explain(text, (side) => words.side(side), this.#lines, reason);
    return {
      fact: sentences(square !== best && text('reviewAsGood', { square, best }), fact),
      lesson: [...lesson, words.outcome(this.#mistake) ?? ''],
    };
  }

  #onward(): TemplateResult {
    const { study, text, go } = this.#context;
    if (this.#options.from === 'steps') return action({ label: text('reviewBack'), act: go.back, look: 'primary' });
    const label = text(this.#number === study.points.at(-1) ? 'reviewDone' : 'reviewNextMistake');
    return action({ label, act: () => go.onFrom(this.#number), look: 'primary' });
  }

  #marks(): Mark[] {
    const { text } = this.#context;
    const { square, best, reason } = this.#mistake;
    const { triedCount, tried: line } = this.#cursor;
    const cross: Mark = { square, shape: 'cross', name: text('reviewMistake') };
    const marks: Mark[] = [];
    if (!triedCount) marks.push(cross, { square: best, shape: 'star', name: text('reviewBestMove') });
    if (triedCount === 1)
      marks.push(
        line[0].square === square ? cross : { square: line[0].square, shape: 'tick', name: text('reviewBetterLine') },
      );
    const named = reason?.squares?.filter((each) => !marks.some((mark) => mark.square === each)) ?? [];
    return [...marks, ...named.map((each): Mark => ({ square: each, shape: 'ring' }))];
  }

  #line(name: LineName): TemplateResult {
    const { text, words } = this.#context;
    const { score, loss, exact } = this.#mistake;
    const isBetter = name === 'better';
    const label = text(isBetter ? 'reviewBetterLine' : 'reviewMistake');
    const isPlaying = this.#playing?.name === name;
    const moves = moveRow({
      line: this.#lines[name],
      shown: this.#shown(name),
      label: (step) => words.brief(step),
      show: (count) => {
        this.#stop();
        this.#show(name, count);
      },
    });
    return html`<div class="line" role="group" aria-labelledby=${name}>
      <p id=${name}>
        ${chip(isBetter ? TICK : CROSS)}<b>${label}</b>
        ${words.score({ score: isBetter ? score + loss : score, exact })}
      </p>
      ${moves}
      <button aria-label=${text(isPlaying ? 'reviewStopLine' : 'reviewPlayLine')} @click=${() => this.#toggle(name)}>
        ${glyph(isPlaying ? 'M7 7h10v10H7z' : 'M8 6v12l10-6z')}
      </button>
    </div>`;
  }

  /** How many of a line's moves are on the board. */
  #shown(name: LineName): number {
    const { tried: line, triedCount } = this.#cursor;
    return line.at(0)?.square === this.#lines[name][0].square ? triedCount : 0;
  }

  #show(name: LineName, count: number): void {
    this.#cursor = this.#before.try(...squaresOf(this.#lines[name].slice(0, count)));
    this.#context.redraw();
  }

  /** Plays a line out from the board before the mistake, or stops it. */
  #toggle(name: LineName): void {
    const wasPlaying = this.#playing?.name === name;
    this.#stop();
    if (wasPlaying) return;
    const line = this.#lines[name];
    const advance = (): void => {
      const count = this.#shown(name) + 1;
      this.#show(name, count);
      this.#context.say(this.#context.words.brief(line[count - 1]));
      if (count === line.length) this.#stop();
    };
    this.#playing = { name, timer: setInterval(advance, BEAT_MS) };
    this.#show(name, 0);
  }

  #stop(): void {
    clearInterval(this.#playing?.timer);
    this.#playing = undefined;
    this.#context.redraw();
  }
}
