import { css } from 'lit';

/** Where the Nook's parts go: in a column, side by side, and on a desk with room for the list of moves. */
export const nookLayoutStyles = css`
  .nook .screen {
    /* The height left once the board has the full width and all else is at its smallest. */
    --room: clamp(0px, 100cqh - min(100cqw, 34em) - 18em, 10em);
    grid-template:
      'rail title tools' auto
      'scores scores scores' calc(4.25em + var(--room) * 0.4)
      'stage stage stage' minmax(min(100cqw, 15em), 1fr)
      'sheet sheet sheet' calc(10.5em + var(--room) * 0.38)
      / auto minmax(0, 1fr) auto;
    &.menu,
    &.review {
      grid-template:
        'rail title tools' auto
        'stage stage stage' 1fr
        'sheet sheet sheet' auto
        / auto minmax(0, 1fr) auto;
    }
    & h2 {
      grid-area: title;
      align-self: center;
      font-size: 1.375em;
      white-space: nowrap;
      clip-path: inset(50%);
    }
    & .scores {
      gap: 0.6em;
      padding: calc(0.75em + var(--room) * 0.1) 0.5em calc(var(--room) * 0.06);
    }
    & .stage {
      margin: 0.4em 0.5em 0.8em;
    }
  }
  .rail,
  .tools {
    grid-area: rail;
    display: flex;
    align-items: center;
    gap: 0.375em;
    padding: calc(0.3em + var(--room) * 0.05) 0.5em 0;
  }
  .tools {
    grid-area: tools;
  }
  .hero {
    grid-area: stage;
  }
  .sheet {
    grid-area: sheet;
  }
  .menu .sheet {
    --mode-padding: calc(0.3em + var(--room) * 0.04);
    padding-top: 1.25em;
  }
  @container (min-width: 34em) and (min-aspect-ratio: 6/5) {
    .nook .screen,
    .nook .screen.menu {
      --room: clamp(0px, (100cqh - 19em) * 1.3, 10em);
      --side: clamp(18em, 100cqw - 100cqh - 4em, 24.5em);
      grid-template:
        'rail stage title tools' auto
        'rail stage scores scores' calc(4.25em + var(--room) * 0.3)
        'rail stage sheet sheet' minmax(10.5em, 1fr)
        / auto minmax(0, 1fr) minmax(0, calc(var(--side) - 12em)) auto;
      padding: 0.3em 0.75em 0.7em 0;
      &.round h2 {
        clip-path: none;
      }
      & .stage {
        margin: 0.4em 1em 0.3em 0;
      }
      & .scores {
        padding-inline: 0;
        padding-bottom: 0.6em;
      }
    }
    .rail {
      flex-direction: column;
    }
    .sheet {
      border-radius: 1.25em;
    }
  }
  @container (min-width: 52em) and (min-height: 42em) and (min-aspect-ratio: 6/5) {
    .log {
      display: block;
    }
  }
`;
