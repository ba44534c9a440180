import { css } from 'lit';

/** Where the parts go. Container units and queries are those of the game's frame. */
export const layoutStyles = css`
  :host {
    display: grid;
    min-width: 0;
  }
  .review {
    /* The board's size does not follow the words under it, so it stays put from a question to its answer. */
    --board: min(max(17em, 100cqh - var(--words, 29em)), 100cqmin - 1em, 34em);
    --gutter: max(min(1em, 4cqw), 50cqw - 17em);
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  :where(.brief) {
    --words: 21.5em;
  }
  .head,
  .cards {
    padding: 0 var(--gutter);
  }
  .on-paper .head {
    padding-top: clamp(0.2em, 3cqh - 0.9em, 0.8em);
  }
  reversi-board {
    flex: none;
    align-self: center;
    width: var(--board);
    margin-top: 0.2em;
  }
  .words {
    /* Over the board's shadow. */
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    &:has(> :not(reversi-words)) {
      justify-content: space-between;
      padding-inline-start: var(--gutter);
    }
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7.5em, 100%), 1fr));
    gap: 0.6em;
    margin: clamp(0.4em, 4cqh - 1em, 1em) 0;
  }
  .sheet {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0.75em var(--gutter);
    border-radius: 1.6em 1.6em 0 0;
    &:first-child {
      margin-top: 0.8em;
    }
  }
  .arcade {
    --gutter: min(0.75em, 3cqw);
    & .sheet {
      border-radius: 1em;
    }
    & .head,
    & .cards {
      padding: 0;
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    margin-top: auto;
    padding: 0.75em 0 3px;
    & .button {
      flex: 1 1 7em;
    }
    & .primary {
      flex-grow: 2;
    }
    &.stacked {
      display: grid;
    }
  }
  /* The next step stays in sight, unless it would leave no room for the words. */
  @container (min-height: 39em) or ((min-width: 30em) and (min-height: 20em) and (min-aspect-ratio: 6/5)) {
    .on-board .actions {
      position: sticky;
      bottom: 0;
      margin-bottom: -0.75em;
      padding-bottom: calc(0.75em + 3px);
      background: linear-gradient(transparent, var(--foot, var(--sheet)) 0.75em);
    }
    .on-board .sheet * {
      scroll-margin-bottom: 5em;
    }
  }
  /* Room for the usual words, so that what is under them stays under the finger. */
  .detail {
    min-height: 2.6em;
  }
  .verdict {
    min-height: clamp(5.4em, 12em - 27cqw, 7.6em);
  }
  .graph + h4 {
    margin-top: clamp(0.2em, 3cqh - 0.9em, 0.8em);
  }
  .takeaway {
    min-height: 3.9em;
    margin-bottom: 0.3em;
  }
  .found {
    display: grid;
    min-height: 8.25em;
  }
  .graph {
    --height: clamp(3em, 20cqh - 6em, 7em);
  }
  .on-paper .graph {
    --height: clamp(4em, 50cqh - 20em, 11em);
  }
  .overview {
    display: none;
  }

  /* The board beside the sheet, where it stays while the sheet scrolls. */
  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .review {
      --side: clamp(min(18.5em, 55cqw), max(44cqw, 93cqw - 100cqh + 4em), 25em);
      --board: min(100cqh - var(--header, 4em), 86cqh - 1em, 93cqw - var(--side));
      --gutter: 0.25em;
      display: grid;
      justify-content: center;
      column-gap: 2.5cqw;
      padding: 0.4em 0 0.6em;
      & .sheet {
        grid-area: sheet;
        padding-inline: 1em;
        border-radius: 1.25em;
      }
    }
    .on-board {
      grid-template:
        'board sheet' minmax(calc(var(--board) - 2.75em), auto)
        'board words' 1fr
        / var(--board) var(--side);
      align-content: start;
    }
    .on-paper {
      grid-template: '. sheet' 1fr 'head sheet' 'cards sheet' '. sheet' 1fr / minmax(0, 24em) var(--side);
      align-content: center;
      padding-inline: 0.5em;
      /* Halfway down a sheet that scrolls, the result would be out of sight. */
      @container (height < 28em) {
        grid-template-rows: 0 auto auto 1fr;
      }
      & .sheet {
        align-self: center;
      }
      &:not(:has(.head)) {
        grid-template: 'sheet' / var(--side);
      }
      & .graph {
        --height: clamp(4em, 50cqh - 13em, 12em);
      }
    }
    /* Under the Arcade's header. */
    .arcade {
      --header: 4.5em;
      justify-content: end;
      padding-inline: 0;
    }
    .head {
      grid-area: head;
    }
    .cards {
      grid-area: cards;
    }
    .words {
      grid-area: words;
    }
    reversi-board {
      position: sticky;
      top: 0.4em;
      grid-area: board;
      align-self: start;
    }
    .verdict {
      min-height: 7.6em;
    }
    .graph {
      --height: clamp(3em, 50cqh - 14em, 11em);
    }
    @container (min-height: 49em) {
      .overview {
        display: block;
        margin-top: auto;
        padding-top: 0.5em;
        & .graph {
          --height: 4em;
        }
        & + .actions {
          margin-top: 0;
        }
      }
    }
  }
`;
