import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { STAR } from '../../elements/art/marks.js';
import type { Edition } from '../../model/editions.js';
import { indexOf, type Side, type Square } from '../../engine/notation.js';
import type { Commentary } from './commentary.js';
import { CROSS, graph } from './graph.js';
import { isMistake } from './mistakes.js';
import type { Study } from './study.js';
import type { ReviewText } from './texts.js';

/** One step of a game under review. */
export interface View {
  text: ReviewText;
  words: Commentary;
  edition: Edition;
  study: Study;
  human: Side | null;
  /** How many moves have been played. */
  number: number;
  /** The turning points, once they are known. */
  points: number[] | undefined;
  hasFailed: boolean;
  sliderText: string;
  boardMessages: object;
  /** Shows a step and says it. */
  go(number: number): void;
  /** Shows a step that the slider itself says. */
  slide(number: number): void;
  /** Brings the board into sight. */
  reveal(): void;
}

const ARROWS = {
  First: 'M6 5v14M18 5l-7 7 7 7',
  Previous: 'm15 5-7 7 7 7',
  Forward: 'm9 5 7 7-7 7',
  Last: 'M18 5v14M6 5l7 7-7 7',
};

/** The played and the best square of a step. The start has only a best one. */
function marksOf({ study, number }: View): { played?: Square; best?: Square | null; isWrong: boolean } {
  const judgement = study.judgements[number - 1];
  return {
    played: study.moves[number - 1]?.square,
    best: number ? judgement?.best : study.standings[0]?.move,
    isWrong: !!judgement && isMistake(judgement),
  };
}

/** On the top right of a square, in the units of the board's frame. */
function badge(square: Square): SVGTemplateResult {
  const index = indexOf(square);
  return svg`<g transform="translate(${126 + 100 * (index % 8)} ${58 + 100 * (index >> 3)}) scale(2.3)">${CROSS}</g>`;
}

export function stage(view: View): TemplateResult {
  const { played, best, isWrong } = marksOf(view);
  return html`<div class="stage">
    <reversi-board
      .edition=${view.edition}
      .position=${String(view.study.positions[view.number])}
      .lastMove=${played}
      .hintSquare=${best === played ? undefined : best}
      .messages=${view.boardMessages}
    ></reversi-board>
    <svg class="badge" viewBox="0 0 884 884" aria-hidden="true">${played && isWrong ? badge(played) : nothing}</svg>
  </div>`;
}

export function verdict(view: View): TemplateResult {
  const { text, words, number } = view;
  const { title, detail } = words.verdict(number);
  const { played, best } = marksOf(view);
  return html`<div class="verdict">
    <h3 tabindex="-1">${title}</h3>
    <p>${detail}</p>
    <div class="key">
      ${played ? html`<span><i class="ring"></i>${text('reviewKeyPlayed')} <b>${played}</b></span>` : nothing}
      ${best ? html`<span><i>${STAR}</i>${text('reviewKeyBest')} <b>${best}</b></span>` : nothing}
    </div>
  </div>`;
}

export function timeline(view: View): TemplateResult {
  const { text, words, study, number, human } = view;
  const total = study.moves.length;
  const onPointer = (event: MouseEvent): void => {
    if (event.type !== 'click' && event.buttons !== 1) return;
    const box = event.currentTarget as HTMLElement;
    const { left, width } = box.getBoundingClientRect();
    view.slide(Math.round(((event.clientX - left) / width) * total));
  };
  const step = (name: keyof typeof ARROWS, to: number): TemplateResult =>
    html`<button
      class="button"
      aria-label=${text(`review${name}`)}
      aria-disabled=${to === number || to < 0 || to > total}
      @click=${() => view.go(to)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ARROWS[name]} /></svg>
    </button>`;
  const points = view.points ?? [];
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- The slider beside it takes the keys.
  return html`<div class="graph" @click=${onPointer} @pointermove=${onPointer}>
      ${graph({ study, words, top: human ?? 'black', number, points, exactLabel: text('reviewExact') })}
    </div>
    <input
      type="range"
      class="spoken"
      max=${total}
      .value=${String(number)}
      aria-label=${text('reviewSlider')}
      aria-valuetext=${view.sliderText}
      @input=${({ target }: Event) => view.slide((target as HTMLInputElement).valueAsNumber)}
    />
    <div class="steps">
      ${step('First', 0)}${step('Previous', number - 1)}<b>${words.place(number)}</b>
      ${step('Forward', number + 1)}${step('Last', total)}
    </div>`;
}

export function turningList(view: View): TemplateResult {
  const { text, words, study, points } = view;
  const item = (number: number): TemplateResult => {
    const onClick = ({ detail: clicks }: MouseEvent): void => {
      view.go(number);
      // Whoever uses keys would lose sight of the focus.
      if (clicks) view.reveal();
    };
    const squares = { square: study.moves[number - 1].square, best: study.judgements[number - 1]?.best ?? '' };
    return html`<li>
      <button aria-current=${number === view.number} @click=${onClick}>
        <i>${number}</i> <b>${words.verdict(number).title}</b> <span>${text('reviewInstead', squares)}</span>
      </button>
    </li>`;
  };
  const working = html`<label>${text('reviewWorking')}<progress value=${study.progress}></progress></label>`;
  const list = points?.length
    ? html`<ol>
        ${points.map(item)}
      </ol>`
    : html`<p>${text(points ? 'reviewNoPoints' : 'reviewFailed')}</p>`;
  return html`<div class="points">
    <h3>${text('reviewPoints')}</h3>
    ${points || view.hasFailed ? list : working}
  </div>`;
}
