import { css } from 'lit';

/** The look. The palette is the game's, so each edition and a host's theme carry over. */
export const styles = css`
  h3 {
    outline: 0 !important;
  }
  strong {
    font: 700 1em / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  small,
  .counts span {
    display: inline-block;
    font-size: 0.8125em;
  }
  .sheet :is(small, .intro, .choice > span) {
    color: var(--ink-soft);
  }
  .button {
    line-height: 1.1;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .picture {
    display: block;
    width: 100%;
  }
  /* A drag paints, so it must not scroll the page. */
  .on-setup .stage {
    touch-action: pinch-zoom;
  }
  .chip {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    border-radius: 0.35em;
    background: var(--chip);
  }
  .arcade .chip {
    background: var(--reversi-square, #0f5238);
  }
  .counts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em;
    & b {
      margin-inline-end: 0.25em;
      font-size: 0.875em;
    }
    & .chip {
      font-size: 1em;
    }
  }
  .intro {
    align-content: center;
    font-size: 0.9375em;
    text-align: center;
  }
  .comment,
  .notice {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--edge);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .comment {
    /* Under the buttons, which then stay in place from move to move. */
    order: 1;
  }
  .notice {
    border-color: var(--action);
  }
  textarea {
    padding: 0.5em;
    border: 1px solid var(--ink-soft);
    border-radius: 0.625em;
    background: var(--paper);
    color: var(--paper-ink);
    font:
      1em ui-monospace,
      Menlo,
      Consolas,
      monospace;
    word-break: break-all;
    resize: none;
  }

  .switch {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.75em;
    margin-inline-start: -0.4em;
    padding-inline: 0.4em;
    text-align: start;
    &:focus-visible {
      outline-offset: -3px;
    }
    &::before {
      content: '';
      flex: none;
      width: 2em;
      height: 1.15em;
      border: 2px solid;
      border-radius: 1em;
      background: radial-gradient(closest-side, currentColor 68%, #0000 76%) 0 / 1.15em 100% no-repeat;
      forced-color-adjust: none;
    }
    &[aria-checked='true']::before {
      background-color: var(--accent);
      background-image: radial-gradient(closest-side, var(--accent-ink) 68%, #0000 76%);
      background-position: 100%;
    }
    & > span {
      display: grid;
      line-height: 1.15;
    }
    & b {
      font-size: 0.875em;
    }
    & small {
      font-size: 0.75em;
    }
  }
  .pips {
    display: inline-flex;
    gap: 2px;
    @container (width < 23em) {
      display: none;
    }
    & i {
      width: 0.4em;
      height: 0.8em;
      border: 1px solid;
      border-radius: 2px;
    }
    & .done {
      background: currentColor;
    }
  }

  .moves {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.3em, 1fr));
    align-content: start;
    overflow-y: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--edge) transparent;
    & button {
      min-height: 2.375em;
      border-radius: 0.7em;
      outline-offset: -3px;
      font-weight: 700;
      white-space: nowrap;
    }
    & button small {
      font-size: 0.75em;
      font-weight: 400;
    }
    & [aria-current] {
      --focus: var(--sheet);
      --ink-soft: var(--sheet);
      background: var(--ink);
      color: var(--sheet);
      outline-offset: -5px;
    }
  }
  .variation {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    border-radius: 0.7em;
    /* It is translucent, so a nested one is darker. */
    background: color-mix(in srgb, currentColor 7%, transparent);
    & > i {
      place-self: center;
      font-size: 0.75em;
      overflow-wrap: anywhere;
    }
  }
  .commented {
    border-bottom: 1px dotted;
  }

  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.3em;
    & > span {
      width: 5.75em;
      font-size: 0.75em;
      font-weight: 700;
      line-height: 1.15;
      overflow-wrap: anywhere;
    }
  }
  .options {
    display: flex;
    flex: 1 1 11em;
    border-radius: 0.875em;
    background: color-mix(in srgb, var(--ink) 8%, transparent);
    & label {
      position: relative;
      display: flex;
      flex: 1 1 0;
      align-items: center;
      justify-content: center;
      gap: 0.3em;
      min-height: 3.15em;
      padding: 0 0.3em;
      border: 2px solid transparent;
      border-radius: 1em;
      font-size: 0.875em;
      font-weight: 700;
      white-space: nowrap;
      cursor: pointer;
      &:has(:checked) {
        border-color: var(--ink);
        background: var(--paper);
        color: var(--paper-ink);
      }
    }
    & input {
      position: absolute;
      inset: -2px;
      width: auto;
      height: auto;
      border-radius: inherit;
      appearance: none;
      cursor: inherit;
    }
  }
  .opponents .options {
    flex-basis: 16em;
    flex-wrap: wrap;
    & label {
      flex-basis: 30%;
    }
  }
  /* With very large text. */
  @container (width < 19em) {
    .options {
      flex-wrap: wrap;
    }
  }

  .arcade {
    & .sheet {
      border-radius: 1em;
      background: var(--sheet);
      box-shadow: none;
    }
    & .button {
      border: 1.5px solid color-mix(in srgb, var(--ink) 50%, var(--sheet));
      box-shadow: none;
    }
    & .primary {
      border-color: var(--action);
    }
  }
  @media (forced-colors: active) {
    .options label:not(:has(:checked)) {
      border-color: Canvas;
    }
    .moves [aria-current],
    .variation {
      border: 2px solid;
    }
  }
`;
