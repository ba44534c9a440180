import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderPieceSwatch } from '../../elements/article/parts.js';
import { sideName } from '../../elements/board/speech.js';
import type { Side } from '../../engine/notation.js';
import type { OwnBoardPageHost } from './page.js';

export const SIDES: Side[] = ['black', 'white'];

/** Without `act` the button is dimmed, but keeps its focus. */
export const renderButton = (label: string, act: (() => void) | false, look = ''): TemplateResult =>
  html`<button class="button ${look}" aria-disabled=${!act} @click=${act || undefined}>${label}</button>`;

export const sideLabel = ({ text, game }: OwnBoardPageHost, side: Side): TemplateResult =>
  html`${renderPieceSwatch(game.edition, side)}${sideName(text, game.edition, side)}`;

interface Choice<Value> {
  /** Unique on its page. */
  name: string;
  label: string;
  values: readonly Value[];
  chosen: Value | undefined;
  show(value: Value): unknown;
  onChoose(value: Value): void;
}

/** A row of radio buttons, with its label before it. */
export function renderRadioGroup<Value>({
  name,
  label,
  values,
  chosen,
  show,
  onChoose,
}: Choice<Value>): TemplateResult {
  const option = (value: Value): TemplateResult =>
    html`<label>
      <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => onChoose(value)} />
      ${show(value)}
    </label>`;
  // A tap on a label sends a second click to its input, which must not count as a double tap.
  return html`<div class="choice" role="radiogroup" aria-labelledby=${name}>
    <span id=${name}>${label}</span>
    <div class="options" data-repeats>${values.map(option)}</div>
  </div>`;
}

/** `detail` is its description, so that a screen reader does not say the name again each time that changes. */
export const renderToggle = (label: string, isOn: boolean, onToggle: () => void, detail?: unknown): TemplateResult =>
  html`<button
    class="switch"
    role="switch"
    aria-checked=${isOn}
    aria-labelledby="switch-label"
    aria-describedby="switch-detail"
    @click=${onToggle}
  >
    <span><b id="switch-label">${label}</b> <small id="switch-detail">${detail}</small></span>
  </button>`;
