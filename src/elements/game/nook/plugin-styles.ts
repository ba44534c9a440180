import { css } from 'lit';

/** What plugins add outside the menu's own element: the banner, and the end card's badge. */
export const nookPluginStyles = css`
  .nook .banner {
    --ink: var(--text);
    grid-area: scores;
    gap: 0.6em;
    margin: 0 max(min(1em, 4cqw), var(--gutter)) calc(0.5em + var(--room) * 0.06);
    padding: calc(0.25em + var(--room) * 0.05) 0.6em;
    border-color: color-mix(in srgb, var(--accent) 45%, #0000);
    background-color: var(--table, #1d0e0699);
    box-shadow: none;
    font-weight: 400;
    text-align: start;
    & .tile {
      order: -1;
      padding: 0 0.3em;
      font-size: 1.2em;
    }
    & .about {
      display: grid;
      flex: 1;
    }
    & strong {
      font: 700 1.1875em/1.2 var(--serif);
    }
    & small {
      font-size: 0.8125em;
    }
    & .prize small {
      display: none;
    }
    & > .icon {
      font-size: 0.8em;
    }
    @container (width < 21em) {
      & .tile,
      & .icon {
        display: none;
      }
    }
  }
  .nook .screen.menu:has(.banner) {
    @container not ((min-width: 30em) and (min-aspect-ratio: 6/5)) {
      --room: clamp(0em, 100cqh - 37em, 10em);
      grid-template: 'bar' auto 'stage' minmax(6.5em, 1fr) 'scores' auto 'sheet' auto / 100%;
    }
    @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
      --room: clamp(0em, 100cqh - 38em, 10em);
      grid-template-rows: auto 1fr auto auto minmax(0.6em, 1fr);
      & .banner {
        margin-inline: 0;
      }
      @container (max-height: 28em) {
        grid-template: 'bar sheet' auto 'scores sheet' auto 'stage sheet' 1fr / 1fr var(--side);
        row-gap: 0.6em;
        @container (max-width: 44em) {
          grid-template: 'bar bar' auto 'stage sheet' 10em 'scores sheet' 1fr / minmax(0, 1fr) var(--side);
          & .hero {
            position: static;
          }
          & .banner {
            align-self: start;
            & .tile,
            & > .icon {
              display: none;
            }
          }
        }
      }
    }
  }
  .end .badge {
    display: grid;
    gap: 0;
    min-height: 2.75rem;
    padding: 0.25em 0.7em;
    border-radius: 0.7em;
    text-align: center;
    & small {
      font: 600 0.6em var(--sans);
    }
    & b {
      color: var(--chip-accent);
      line-height: 1.1;
    }
    &:is(button) {
      box-shadow: 0 3px 0 var(--edge);
      & b::after {
        content: ' ›' / '';
      }
    }
  }
`;
