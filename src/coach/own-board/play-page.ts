import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { playMoves } from '../../engine/replay.js';
import { isBetweenPeople, isValidLevel, modesOfEdition, TOP_LEVEL, type Mode } from '../../model/modes.js';
import type { PracticeStart } from '../../model/round.js';
import { COACH_MODES } from '../../plugins/coach-contract.js';
import { serializeGame } from '../review/screen/state.js';
import { readLadderStanding } from '../rival/ladder.js';
import type { VariationExplorer } from './explorer.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';
import { renderButton, renderRadioGroup, sideLabel, SIDES } from './parts.js';
import { renderBoardImage } from './picture.js';

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

/** Where a practice round begins. A random opening becomes part of its start, so that a review does not judge it. */
export function practiceStartFrom({ game, path }: VariationExplorer): PracticeStart {
  const dealt = game.moves.slice(0, game.randomMoves ?? 0);
  const skipped = path.join('').startsWith(dealt.join('')) ? dealt : [];
  const start = playMoves(game.start, skipped).at(-1)?.after ?? game.start;
  return { start: serializeGame({ start, moves: [] })?.start, moves: path.slice(skipped.length).join('') };
}

/** Chooses the opponent and the side for a practice round from the position on show. */
export class PlayFromHerePage implements OwnBoardPage {
  readonly #host: OwnBoardPageHost;
  readonly #modes: Mode[];
  #mode: Mode;
  #level: number;
  #human: Side;

  constructor(host: OwnBoardPageHost) {
    const { game, context, explorer, boardState } = host;
    const { mode, level, human } = boardState;
    const modes = [...modesOfEdition(game.edition), ...COACH_MODES[game.edition]];
    const computers = modes.filter((each) => !isBetweenPeople(each));
    this.#host = host;
    this.#modes = [...computers, ...modes.filter(isBetweenPeople)];
    this.#mode = computers.find((each) => each === mode) ?? computers.find((each) => each === 'rival') ?? computers[0];
    this.#level = isValidLevel(level) ? level : readLadderStanding(context.save).level;
    this.#human = SIDES.find((side) => side === human) ?? explorer.cursor.position.turn ?? 'black';
  }

  view(): OwnBoardPageView {
    const host = this.#host;
    const { text, context } = host;
    const opponents = renderRadioGroup({
      name: 'opponent',
      label: text('ownOpponent'),
      values: this.#modes,
      chosen: this.#mode,
      show: (mode) => context.modeName(mode),
      onChoose: (mode) => {
        this.#mode = mode;
        host.requestUpdate();
      },
    });
    const sides = renderRadioGroup({
      name: 'side',
      label: text('ownYourSide'),
      values: SIDES,
      chosen: this.#human,
      show: (side) => sideLabel(host, side),
      onChoose: (side) => (this.#human = side),
    });
    return {
      title: text('ownPlay'),
      note: text('ownPractice'),
      stage: renderBoardImage(host),
      sheet: html`<div class="opponents">${opponents}</div>
        ${isBetweenPeople(this.#mode) ? nothing : sides}
        <div class="actions">
          ${this.#mode === 'rival' ? this.#levels() : nothing}
          ${renderButton(text('ownBegin'), () => void this.#begin(), 'primary')}
        </div>`,
    };
  }

  #levels(): TemplateResult {
    const { text, context } = this.#host;
    const onChange = ({ target }: Event): unknown => (this.#level = Number((target as HTMLSelectElement).value));
    const option = (level: number): TemplateResult =>
      html`<option value=${level} ?selected=${level === this.#level}>${context.modeName('rival', level)}</option>`;
    return html`<select class="button" aria-label=${text('ownLevel')} @change=${onChange}>
      ${LEVELS.map(option)}
    </select>`;
  }

  /** The round takes this page's place, so that Back from it leads to the board. */
  async #begin(): Promise<void> {
    const { game, explorer } = this.#host;
    const level = this.#mode === 'rival' ? this.#level : undefined;
    if (await game.back())
      await game.practise({ ...practiceStartFrom(explorer), human: this.#human, level }, this.#mode);
  }
}
