import { css } from 'lit';

/**
 * Where the Nook's parts go. The rows around the board have set heights, so that no text can move it: a sheet that
 * needs more grows downwards. `--room` is the spare height, 0 to 10em, which the parts share out.
 */
export const nookLayoutStyles = css`
  .nook .screen {
    --room: clamp(0em, 100cqh - min(100cqw, 34em) - 18.5em, 10em);
    --scores: calc(4.4em + var(--room) * 0.33);
    --gutter: max(0.5em, 50cqw - 17em);
    grid-template:
      'bar' auto
      'scores' max-content
      'stage' minmax(min(100cqw, 15em), 1fr)
      'sheet' max(11em + var(--room) * 0.35, 36em - 125cqw)
      / 100%;
    /* With only a least height, the grid would lay the board out twice at each move. */
    &.round {
      height: 100%;
    }
    &.menu,
    &.page {
      grid-template-rows: auto 0 minmax(6.5em, 1fr) auto;
    }
    & .scores {
      gap: 0.9em 0.6em;
      min-height: var(--scores);
      padding: calc(0.9em + var(--room) * 0.07) var(--gutter) calc(var(--room) * 0.04);
    }
    & .stage {
      margin: 0.4em 0.5em 0.8em;
    }
    & h2 {
      flex: 1;
      width: 0;
      font-size: 1.375em;
      white-space: nowrap;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  .bar,
  .rail,
  .tools {
    display: flex;
    align-items: center;
    gap: min(0.375em, 1.5cqw);
  }
  .bar {
    grid-area: bar;
    padding: calc(0.3em + var(--room) * 0.05) min(0.75em, 2cqw) 0;
  }
  .tools {
    flex-wrap: wrap;
    justify-content: end;
  }
  .sheet {
    grid-area: sheet;
    align-self: start;
    min-height: 100%;
    padding: 0 max(min(1em, 4cqw), var(--gutter)) calc(0.75em + var(--room) * 0.1);
    border-radius: 1.6em 1.6em 0 0;
  }
  .menu .sheet {
    --_game-room: var(--room);
    padding-top: calc(0.75em + var(--room) * 0.06);
  }

  /* On a short screen the words give way before the board does. Buttons stay 44 px high. */
  @container (max-height: 37em) and (max-width: 46em) {
    .nook .end {
      font-size: 0.875em;
    }
    .sheet .button {
      min-height: 44px;
    }
    /* Four buttons go two by two, since three do not fit a row in every language. With * for .button, every move
       would restyle the whole board. */
    @container (max-width: 24em) {
      .nook .end .answers:has(> :nth-child(4)) > .button {
        flex-basis: 40%;
      }
    }
    @container (max-height: 33em) {
      .nook .scores,
      .play {
        font-size: 0.875em;
      }
      .nook .screen:where(.round) {
        grid-template-rows: auto max-content minmax(min(100cqmin, 14.4em), 1fr) max(
            clamp(7em, 100cqh - 22em, 11em),
            36em - 145cqw
          );
      }
      .helps {
        gap: 0.3em;
      }
      .sheet .status {
        padding: 0.2em 0 0;
      }
    }
  }

  /* The board beside the sheet. */
  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .nook .screen {
      --side: clamp(18em, 34cqw, 24.5em);
      --board: min(100cqh - 6em, 92cqw - var(--side));
      --room: clamp(0em, var(--board) - 16em, 10em);
      --gutter: 0em;
      @container (min-height: 28em) {
        --scores: calc(6em + var(--room) * 0.17);
      }
      grid-template:
        'bar bar bar bar' auto
        '. . . .' 1fr
        '. stage scores .' var(--scores)
        '. stage sheet .' max(11em, var(--board) - var(--scores))
        '. . . .' 1fr
        / minmax(0, 1fr) var(--board) var(--side) minmax(0, 1fr);
      column-gap: 2.6cqw;
      &.menu {
        --room: clamp(0em, 100cqh - 31em, 10em);
        --side: min(52cqw, 26em);
        grid-template-rows: auto 1fr 0 auto minmax(0.6em, 1fr);
      }
      & .scores {
        padding-block: 0.9em 0.7em;
      }
      & .stage {
        margin: 0 0 0.4em;
      }
      @container (min-width: 50em) or ((min-width: 44em) and (min-height: 28em)) {
        &:not(.menu) h2 {
          padding: 0 0.4em;
          clip-path: none;
        }
      }
    }
    .sheet {
      border-radius: 1.25em;
    }
    /* It stays in sight beside a menu that scrolls. */
    .hero {
      position: sticky;
      top: 3.5em;
      max-height: calc(100cqh - 4em);
    }

    /* A phone on its side: the board takes the whole height. */
    @container (max-height: 28em) {
      .nook .screen {
        &.round {
          --side: clamp(14.5em, 100cqw - 100cqh - 5em, 26em);
          --board: min(100cqh - 1em, 100cqw - var(--side) - 4.5em);
          --room: max(0em, 100cqh - 20.5em);
          grid-template:
            '. stage bar .' auto
            '. stage scores .' max-content
            '. stage sheet .' minmax(0, 1fr)
            / minmax(2.9em, 1fr) var(--board) var(--side) 1fr;
          padding: 0.4em 0 0.6em;
          column-gap: max(0.5em, 4cqw - 1.2em);
          & .bar {
            padding: 0;
          }
          & .rail {
            position: absolute;
            inset-block-start: 0.4em;
            inset-inline-start: 0.3em;
            flex-direction: column;
          }
          & .sheet {
            padding-inline: max(0.5em, 4cqw - 1.1em);
          }
          /* The end card has the counts too, and needs the room. */
          @container (max-width: 46em) {
            &:has(.end) .scores {
              display: none;
            }
            & .sheet:has(.end) {
              grid-row-start: scores;
              min-height: calc(100% - 0.4em);
              margin-top: 0.4em;
            }
          }
        }
        &.menu {
          grid-template: 'bar sheet' auto 'stage sheet' 1fr / 1fr var(--side);
          padding: 0.5em;
          @container (max-width: 44em) {
            --side: 60cqw;
            grid-template-areas: 'bar bar' 'stage sheet';
            row-gap: 0.4em;
            padding-top: 0;
          }
        }
      }
    }
    @container (min-width: 54em) and (min-height: 37em) {
      .log {
        display: block;
      }
    }

    /* A desk: one score card above the other. */
    @container (min-width: 66em) and (min-height: 46em) {
      .nook .screen {
        --scores: 14.5em;
        & .scores {
          grid-template-columns: 1fr;
          padding-block: 0 1em;
        }
        & .card {
          grid-template: 'piece name tag' 'piece count tag' / auto 1fr auto;
          gap: 0.5em 1em;
          padding: 0 1.25em;
          text-align: start;
          & .piece {
            width: 3.9em;
          }
          & b {
            font-size: 2.75em;
          }
          & em {
            position: static;
            grid-area: tag;
          }
        }
      }
    }
  }
`;
