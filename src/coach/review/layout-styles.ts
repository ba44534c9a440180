import { css } from 'lit';

/** Where the parts go. Container units and queries are those of the game's frame. */
export const layoutStyles = css`
  :host {
    display: grid;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    touch-action: manipulation;
  }
  svg {
    display: block;
  }
  .review {
    /* On a short screen the board leaves room for the steps, and on a tall one for the turning points too. */
    --board: min(max(13em, min(100cqh - 21.5em, 18em), 100cqh - 34.5em), 100cqw - 1em, 34em);
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }
  .stage {
    position: relative;
    flex: none;
    width: var(--board);
    margin: 0.4em 0 0.8em;
  }
  .badge {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .sheet {
    position: relative;
    flex: 1;
    width: 100%;
    padding: 0.75em max(min(1em, 4cqw), 50cqw - 17em) 0.25em;
    border-radius: 1.6em 1.6em 0 0;
  }
  .arcade .sheet {
    padding-inline: min(0.75em, 3cqw);
    border-radius: 1em;
  }
  .empty .sheet {
    margin-top: 0.8em;
  }
  .verdict {
    display: grid;
    grid-template: 'title key' auto 'detail key' 1fr / minmax(0, 1fr) auto;
    gap: 0 0.6em;
    /* Room for the longest verdict, so that the buttons stay under the finger. */
    min-height: clamp(4.7em, 11.7em - 29cqw, 5.8em);
    & p {
      grid-area: detail;
    }
    @container (max-width: 21em) {
      grid-template-areas: 'title title' 'detail key';
    }
    @container (max-width: 16em) {
      display: block;
    }
  }
  .key {
    grid-area: key;
    display: grid;
    align-content: start;
    gap: 0.25em;
  }
  .graph {
    position: relative;
    margin-top: 0.25em;
    --height: clamp(3.75em, 11cqh, 8em);
    cursor: pointer;
    user-select: none;
    &,
    & * {
      touch-action: pan-y pinch-zoom;
    }
  }
  .plot,
  .labels {
    width: 100%;
    height: var(--height);
  }
  .labels {
    position: absolute;
    top: 0;
    display: grid;
    grid-template-columns: auto auto;
    place-content: space-between;
    padding: 0.2em 0.5em;
  }
  .graph,
  .steps,
  [type='range'] {
    direction: ltr;
  }
  .steps {
    display: grid;
    grid-template-columns: repeat(2, min(3.25em, 12.5cqw)) 1fr repeat(2, min(3.25em, 12.5cqw));
    align-items: center;
    gap: 0.4em;
    margin-top: 0.25em;
    text-align: center;
    @container (max-width: 16em) {
      grid-template-columns: repeat(4, 1fr);
      & b {
        grid-area: 2 / 1 / 3 / -1;
      }
    }
  }
  .row,
  .points button,
  .points label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
  }
  .row {
    row-gap: 0.6em;
    margin-bottom: 0.75em;
    & .button {
      flex: auto;
    }
  }

  /* The board beside the sheet, where it stays while the sheet scrolls. */
  @container (min-width: 34em) and (min-aspect-ratio: 6/5) {
    .review {
      --side: clamp(18.5em, 44cqw, 25em);
      --board: min(100cqh - 5em, 86cqh - 1em, 93cqw - var(--side));
      flex-direction: row;
      align-items: start;
      justify-content: center;
      gap: 2.5cqw;
      padding: 0.4em 0 0.6em;
      &.nook {
        align-self: center;
      }
      /* Under the Arcade's header. */
      &.arcade:not(.empty) {
        justify-content: end;
      }
    }
    .stage {
      position: sticky;
      top: 0.4em;
      margin: 0;
    }
    .review .sheet {
      flex: 0 1 var(--side);
      min-width: 0;
      min-height: var(--board);
      margin: 0;
      padding-inline: 1em;
      border-radius: 1.25em;
    }
    .empty .sheet {
      min-height: 0;
    }
    .verdict {
      min-height: clamp(4.7em, 16.5em - 22cqw, 7.9em);
    }
    .graph {
      --height: clamp(3.75em, 50cqh - 14em, 11em);
    }
    .steps {
      grid-template-columns: 2.75em 2.75em 1fr 2.75em 2.75em;
    }
  }
`;
