import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game } from '../../files/game.js';
import type { FILE_TEXTS } from '../../i18n/en/files.js';
import type { Translate } from '../../i18n/text.js';

interface Chooser {
  text: Translate<typeof FILE_TEXTS>;
  games: Game[];
  chosen: number;
  query: string;
  /** What `filterGamesBySearch` gave for the query. */
  found: number[];
  onQuery(query: string): void;
  onChoose(index: number): void;
}

const MOST_LISTED = 50;
/** A list this short needs no search. */
const FEW = 10;

/** The games that a search finds: from a number on, or with all its words in their names or first moves. */
export function filterGamesBySearch(games: Game[], query: string): number[] {
  const number = /^\s*\d+\s*$/.test(query) ? Number(query) : 0;
  const isNumber = number >= 1 && number <= games.length;
  const words = isNumber ? [] : (query.normalize().toLowerCase().match(/\S+/g) ?? []);
  const opensWith = (moves: string[], word: string): boolean =>
    word.startsWith(moves[0]) && moves.slice(0, word.length / 2).join('') === word;
  const found = [];
  for (let index = isNumber ? number - 1 : 0; index < games.length && found.length <= MOST_LISTED; index++) {
    const { black = '', white = '', moves } = games[index];
    const names = words.length ? `${black} ${white}`.toLowerCase() : '';
    if (words.every((word) => names.includes(word) || opensWith(moves, word))) found.push(index);
  }
  return found;
}

/** The players, or else how the game opens. */
function titleOf(text: Chooser['text'], { black, white, moves }: Game): string {
  if (black ?? white) return text('filePlayers', { black: black ?? '?', white: white ?? '?' });
  return moves.slice(0, 6).join(' ') + (moves.length > 6 ? ' …' : '') || text('filePosition');
}

/** The games of the open file, if it has several. */
export function renderGameChooser(view: Chooser): TemplateResult | typeof nothing {
  const { text, games, chosen, query, found } = view;
  if (games.length < 2) return nothing;
  const search = html`<label>
    <span class="hint">${text('fileFind')}</span>
    <input
      class="field"
      type="search"
      autocomplete="off"
      .value=${live(query)}
      @input=${({ target }: Event) => view.onQuery((target as HTMLInputElement).value)}
    />
  </label>`;
  const item = (index: number): TemplateResult =>
    html`<label>
      <input type="radio" name="game" .checked=${live(index === chosen)} @change=${() => view.onChoose(index)} />
      <span class="number">${index + 1}</span> <span>${titleOf(text, games[index])}</span>
    </label>`;
  return html`<fieldset>
    <legend>${text('fileGame', { total: games.length })}</legend>
    ${games.length > FEW ? search : nothing}
    <div class="games">
      ${found.slice(0, MOST_LISTED).map(item)}
      ${found.length > MOST_LISTED ? html`<p class="hint">${text('fileMore')}</p>` : nothing}
      ${found.length ? nothing : html`<p class="hint">${text('fileNoneFound')}</p>`}
    </div>
  </fieldset>`;
}
