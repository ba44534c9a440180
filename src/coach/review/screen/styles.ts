import { css } from 'lit';

/** The look. The palette is the game's, so each edition and a host's theme carry over. */
export const styles = css`
  * {
    box-sizing: border-box;
    margin: 0;
    touch-action: manipulation;
  }
  svg {
    display: block;
    flex: none;
  }
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  .unused {
    visibility: hidden;
  }
  h3,
  h4,
  strong {
    font: 700 1.0625em/1.3 var(--serif);
  }
  h3 {
    outline: 0 !important;
    scroll-margin-top: 6em;
  }
  .head {
    overflow-wrap: anywhere;
    & p {
      font-size: 0.8125em;
    }
  }
  .on-paper .head {
    text-align: center;
    & h3 {
      font-size: clamp(1.375em, min(8cqw, 4.2cqh), 2.125em);
      text-wrap: balance;
    }
    & p {
      font-size: 0.9375em;
    }
  }
  .card {
    display: grid;
    align-content: end;
    padding: clamp(0.3em, 3cqh - 0.9em, 0.8em) 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 16%, transparent);
    border-radius: 1.2em;
    background: color-mix(in srgb, var(--reversi-table, #1d0e06) 50%, transparent);
    font-size: 0.8125em;
    text-align: center;
    overflow-wrap: anywhere;
    & strong {
      font-size: clamp(1.6em, 5cqh, 2.6em);
      line-height: 1.1;
      font-variant-numeric: lining-nums;
    }
  }
  .sheet {
    --focus: var(--ink);
    color: var(--ink);
    & p,
    & label {
      font-size: clamp(0.875em, 4cqw, 0.9375em);
      color: var(--ink-soft);
    }
    & b {
      color: var(--ink);
    }
  }
  .sheet .takeaway {
    color: var(--ink);
    font: 700 1em/1.3 var(--serif);
  }
  .sheet .source {
    margin-top: 0.5em;
    font-size: 0.8125em;
  }
  .on-board h4 {
    font-size: clamp(1.125em, 5.5cqw, 1.375em);
  }
  .nook .sheet {
    --foot: color-mix(in srgb, var(--sheet) 72%, var(--edge));
    background: linear-gradient(var(--sheet) 40%, var(--foot) calc(100% - 4em));
    box-shadow: 0 -6px 20px #12070259;
  }
  .arcade {
    & .sheet,
    & .card {
      background: var(--sheet);
    }
    & .button {
      border: 1.5px solid color-mix(in srgb, var(--ink) 50%, var(--sheet));
      box-shadow: none;
    }
    & .actions > .primary {
      border-color: var(--action);
    }
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .steps {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4em;
    margin-bottom: 0.6em;
    & .button {
      padding: 0;
    }
  }
  .found > :not(ol) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-self: center;
    gap: 0.6em;
  }
  progress {
    flex: 1;
    min-width: 4em;
    accent-color: var(--action);
  }
  @media (forced-colors: active) {
    .review {
      --ink: CanvasText;
      --ink-soft: CanvasText;
      --edge: CanvasText;
      --paper: Canvas;
      --action: Highlight;
      --action-ink: HighlightText;
    }
    .sheet {
      border: 1px solid;
    }
    .review :is(.primary, [aria-current='true']) {
      border: 3px solid Highlight;
    }
  }
`;
