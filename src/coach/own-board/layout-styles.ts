import { css } from 'lit';

/** Where the parts go. Container units and queries are those of the game's frame. */
export const layoutStyles = css`
  .own {
    /* The board's size owes nothing to the sheet, so it stays put from page to page. */
    --board: min(max(var(--least), 100cqh - var(--rest)), 100cqmin - 1em, 34em);
    --least: 17em;
    --rest: 22em;
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .stage {
    flex: none;
    align-self: center;
    width: var(--board);
    /* The board draws a moment later, and the list of moves must know its own height before that. */
    aspect-ratio: 1;
    margin-top: 0.3em;
  }
  /* Over the board's shadow. */
  .legend,
  .sheet {
    position: relative;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75em;
    padding-inline: var(--gutter) calc(var(--gutter) - 0.5em);
  }
  .on-play .legend {
    min-height: 1em;
  }
  .on-text :is(.stage, .legend) {
    display: none;
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
    padding: 0.75em var(--gutter);
  }
  .on-text .sheet {
    margin-top: 0.8em;
  }
  .arcade {
    --rest: 23.5em;
    --gutter: min(0.75em, 3cqw);
  }
  .stepper {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.1em 0.3em;
    & .button {
      width: 2.75em;
      padding: 0;
    }
    & p {
      display: grid;
      flex: 1;
      align-self: center;
      text-align: center;
    }
    /* An opening's name no longer fits between the buttons. */
    @container (width < 21.5em) {
      & .button {
        flex: 1;
        min-height: 2.4em;
      }
      & p {
        display: block;
        flex-basis: 100%;
        order: -1;
        margin-top: -0.3em;
      }
    }
  }
  /* It takes the room that is left, and never grows with its moves. */
  .moves,
  .intro {
    flex: 1 0 clamp(3.6em, 100cqh - 34em, 4.75em);
    contain: size;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin-top: auto;
    padding: 0.2em 0 3px;
    & .button {
      flex: auto;
    }
    &.four .button {
      flex: 1 1 min-content;
      min-height: 3.15em;
      font-size: 0.875em;
    }
    &.ways {
      margin-top: 0.2em;
      & .button {
        flex: 1 1 40%;
      }
      & .primary {
        flex-basis: 100%;
      }
    }
  }
  @container (width < 22em) {
    /* Done stays in the row, in German and a wide font too. */
    .on-setup .actions {
      gap: 0.3em;
      &.four .button {
        min-height: 3.4em;
        padding-inline: 0.15em;
        font-size: 0.8125em;
      }
    }
    .on-board .actions .button {
      flex: 1 1 min-content;
      min-height: 3.15em;
      padding-inline: 0.3em;
      font-size: 0.875em;
      &.primary {
        flex-grow: 8;
      }
    }
  }
  /* These have more controls. On a short phone the board gives way, to keep the next step in sight. */
  .on-setup {
    --least: 13.6em;
  }
  .on-play {
    --least: 10em;
  }

  /* The board beside the sheet, where it stays while the sheet scrolls. */
  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .own {
      --side: clamp(min(18.5em, 55cqw), max(44cqw, 93cqw - 100cqh + 4em), 25em);
      --board: min(100cqh - var(--header, 4em), 86cqh - 1em, 93cqw - var(--side));
      --gutter: 0.75em;
      display: grid;
      grid-template:
        'stage sheet' minmax(calc(var(--board) - 2.75em), auto)
        'stage legend' 1fr
        / var(--board) var(--side);
      place-content: start center;
      column-gap: 2.5cqw;
      padding: 0.4em 0 0.6em;
      & .sheet {
        grid-area: sheet;
        border-radius: 1.25em;
      }
    }
    .stage {
      position: sticky;
      top: 0.4em;
      grid-area: stage;
      align-self: start;
      margin: 0;
    }
    .legend {
      grid-area: legend;
      align-self: start;
    }
    .on-text {
      grid-template: 'sheet' / var(--side);
    }
    /* Under the Arcade's header. */
    .arcade {
      --header: 4.5em;
      justify-content: end;
    }
  }
`;
