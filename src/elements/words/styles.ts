import { css } from 'lit';

// Both take the font and colour around them. The game gives them its own through the `--_words` properties.

export const buttonStyles = css`
  :host([hidden]) {
    display: none;
  }
  button {
    box-sizing: border-box;
    min-height: max(44px, 2.75em);
    padding: 0.25em 0.875em;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible,
  .anchor:focus-visible + h4 {
    outline: 3px solid;
    outline-offset: -3px;
  }
`;

export const controlStyles = css`
  :host {
    display: contents;
  }
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.5em;
    padding-inline: 0.6em;
    font-size: 0.875em;
    text-decoration: var(--_words-underline, underline);
  }
  svg {
    flex: none;
    width: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  reversi-words-sheet {
    flex: 100%;
    margin-top: 0.5em;
    grid-column: 1 / -1;
  }
`;

export const sheetStyles = css`
  :host {
    display: block;
    min-width: 0;
    --line: var(--_words-edge, color-mix(in srgb, currentColor 40%, transparent));
  }
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7em, 40%)), 1fr));
    gap: 0.6em;
  }
  .topics > *,
  .moves:has(button) {
    border: 1px solid var(--line);
    border-radius: 0.875em;
    background-color: var(--_words-paper, transparent);
  }
  .topics > * {
    font-weight: 700;
  }
  .topics > :focus-visible {
    outline-color: var(--_words-ink, currentColor);
    outline-offset: 2px;
  }
  .topics > [aria-current='true'] {
    border: 3px solid var(--_words-ink, currentColor);
    background-color: var(--_words-ink, transparent);
    color: var(--_words-paper, inherit);
  }
  p {
    min-height: 2lh;
    margin: 1em 0.25em 0.5em;
  }
  .anchor:focus {
    outline: 0;
  }
  h4 {
    margin: 0 0 0.25em;
    padding: 0.25em;
    font-size: 1em;
  }
  .moves > * {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    align-content: center;
    gap: 0 0.6em;
    width: 100%;
    text-align: start;
  }
  .moves > * + * {
    border-top: 1px solid var(--line);
  }
  b {
    min-width: 4em;
  }
  span {
    flex: 1 8em;
    font-size: 0.9375em;
  }
`;
