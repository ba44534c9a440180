import { css } from 'lit';

export const styles = css`
  .root {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 900px;
    break-inside: auto;
  }
  /* The sections are the author's, in the page's own direction. */
  .root:lang(en) {
    direction: inherit;
  }
  .progress {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    font-size: 0.9em;
    outline-offset: 4px;
    scroll-margin-top: 16px;
  }
  .bars {
    display: flex;
    flex: 1;
    justify-content: end;
    gap: 4px;
    min-width: 0;
    & i {
      flex: 0 1 28px;
      height: 6px;
      border: 1px solid var(--edge);
      border-radius: 3px;
    }
    & .done {
      border: 3px solid;
    }
  }
  slot {
    display: block;
  }
  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.5fr);
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid color-mix(in srgb, currentColor 18%, transparent);
  }
  .status {
    font-size: 0.9em;
  }
  @container (min-width: 640px) {
    .buttons {
      grid-template-columns: 10em 14em;
      justify-content: space-between;
    }
  }
  @media screen {
    .other {
      display: none;
    }
  }
  @media print {
    .root {
      display: block;
      break-before: avoid;
    }
    ::slotted(section) {
      break-inside: avoid;
    }
    .progress,
    .buttons,
    .status {
      display: none;
    }
  }
`;
