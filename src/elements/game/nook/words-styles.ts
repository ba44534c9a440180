import { css } from 'lit';

/** The height is 21em more than the board's. A query cannot subtract, so this goes by steps. */
const HAS_SPARE_ROW = css`(min-height: 55em) or ((max-width: 28em) and (min-height: 49em))
  or ((max-width: 25em) and (min-height: 46em))`;

/** Where the Nook's Board in words goes. It takes spare room or a neighbour's, and leaves the board its size. */
export const nookWordsStyles = css`
  .nook .screen.round {
    & > reversi-words {
      /* Over the part whose area it shares. */
      position: relative;
      order: 1;
    }

    @container not ((min-width: 30em) and (min-aspect-ratio: 6/5)) {
      @container ${HAS_SPARE_ROW} {
        --room: clamp(0em, 100cqh - min(100cqw, 34em) - 21em, 10em);
        & > reversi-words {
          grid-area: stage;
          align-self: end;
        }
        & .stage {
          margin-bottom: 2.75em;
        }
      }

      /* On a shorter screen, an icon between the scores. */
      @container not (${HAS_SPARE_ROW}) {
        & > reversi-words {
          grid-area: scores;
          place-self: center;
          margin-top: 0.8em;
        }
        & > ::part(label) {
          position: absolute;
          clip-path: inset(50%);
        }
        & .scores {
          gap: 3em 2.25em;
        }
      }
    }

    /* With the sheet at the side, it goes under the board, where a long end card cannot grow over it. */
    @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
      & > reversi-words {
        grid-area: 5 / 2;
        align-self: start;
      }
      & > ::part(control) {
        min-height: 2.3em;
      }

      /* On a phone on its side, an icon below the way back. */
      @container (max-height: 28em) {
        & > reversi-words {
          grid-area: 3 / 1;
          place-self: end start;
          margin-inline-start: 0.5em;
        }
        & > ::part(control) {
          min-height: 3.15em;
          padding: 0 0.9em;
        }
        & > ::part(label) {
          position: absolute;
          clip-path: inset(50%);
        }
      }
    }
  }
`;
