import { css } from 'lit';

/** Where the Arcade's parts go. The board leaves room for the controls, and the instructions come after. */
export const arcadeLayoutStyles = css`
  .arcade {
    --beyond-board: max(43em, 103em - 280cqw);
    &:has(.how [open])::before {
      --beyond-board: max(67em, 149em - 360cqw);
    }
    & .screen {
      --around: 17.5em;
      grid-template:
        'top' auto
        'scores' auto
        'status' max(3.4em, 15em - 58cqw)
        'stage' min(max(15em, 100cqh - var(--around)), 100cqmin - 1em, 34em)
        'controls' auto
        'words' auto
        'how' 1fr
        / minmax(0, 34em);
      justify-content: center;
      padding: 0.4em 0.5em;
      /* With Master, the buttons take a row of their own. */
      &:has(.segment :nth-child(3)) {
        --around: 20.75em;
      }
      @container (max-height: 37em) {
        --card-height: 3em;
      }
    }
    & reversi-words {
      grid-area: words;
      margin-bottom: -0.8em;
      color: var(--ink-soft);
    }
    & .card {
      grid-template: 'piece name count' 1fr 'piece tag count' 1fr / auto minmax(0, 1fr) auto;
      @container (min-width: 16.8em) {
        & + .card {
          grid-template-areas: 'count name piece' 'count tag piece';
          text-align: end;
        }
      }
    }
  }

  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .arcade .screen {
      --side: clamp(18.5em, 44cqw, 25em);
      --board: min(min(100cqh - 1em, 90cqh + 1.5em), 94cqw - var(--side));
      grid-template:
        'stage top' auto
        'stage scores' auto
        'stage status' 4.25em
        'stage controls' auto
        'stage words' auto
        'how how' 1fr
        / var(--board) var(--side);
      column-gap: 2.5cqw;
      /* A phone on its side: the board takes the whole height. */
      @container (max-height: 28em) {
        --side: clamp(17em, 95cqw - 100cqh + 0.5em, 25em);
        --board: min(100cqh - 1em, 97.5cqw - 1em - var(--side));
      }
      & .stage {
        height: var(--board);
      }
    }
    .how .rules {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
      column-gap: 1em;
    }

    /* A desk: all beside the board, and one score above the other. */
    @container (min-width: 61em) and (min-height: 46em) {
      .arcade .screen {
        grid-template-areas: 'stage top' 'stage scores' 'stage status' 'stage controls' 'stage words' 'stage how';
        padding-top: min(50cqh - var(--board) / 2, 50cqh - 22.5em);
        & .stage {
          position: sticky;
          top: calc(50cqh - var(--board) / 2);
        }
        & reversi-words {
          margin-bottom: -1.25em;
          &::part(control) {
            min-height: 2.3em;
          }
        }
        & .scores {
          grid-template-columns: 1fr;
        }
        & .card {
          grid-template-areas: 'piece name count' 'piece tag count';
          gap: 0 0.8em;
          padding: 0 1.1em;
          font-size: 1.125em;
          text-align: start;
        }
      }
    }
  }
`;
