import { css } from 'lit';

/**
 * The tag's box. Layouts depend on its height as well as its width, which needs a size container, and that takes no
 * height from its content. So a spacer gives the tag a natural height, and the frame fills whatever height it gets.
 */
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
    min-height: 0;
    max-height: 100%;
    overflow: clip;
  }
  .root {
    position: relative;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    container-type: inline-size;
    contain-intrinsic-inline-size: 24em;
    isolation: isolate;
    &::before {
      content: '';
      display: block;
      height: calc(min(100cqw, 34em) + var(--beyond-board));
      @container (min-width: 46em) {
        height: min(52cqw + 14.3em, 50em);
      }
    }
  }
  /* Words on the page's own ground must turn light when Chrome darkens that. */
  @container style(--reversi-table: transparent) {
    .root.light {
      color-scheme: light;
    }
  }
  .frame,
  .scroller,
  .backdrop {
    position: absolute;
    inset: 0;
    outline: 0;
  }
  .frame {
    container-type: size;
    --_game-size: 1em;
    /* Words and buttons grow with a tablet or a large display, as the board does. */
    & > * {
      font-size: clamp(1em, min(4.5cqw - 1.07em, 1.8cqh), 2em);
    }
  }
  .scroller {
    overflow: hidden auto;
    scrollbar-color: #8888 #0000;
  }
  .screen {
    position: relative;
    display: grid;
    min-height: 100%;
  }
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  em {
    font-style: normal;
  }
  .stage {
    display: grid;
    place-items: center;
    grid-area: stage;
    container-type: size;
    contain: layout;
  }
  reversi-board {
    width: 100cqmin;
  }
  .plugin,
  .loading {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
  }
  .heading {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0 0.3em;
    font-size: min(1em, 5.5cqw);
    overflow-wrap: anywhere;
    & b {
      font: 700 min(1.1875em, 5.4cqw) / 1.1 var(--serif);
    }
  }
  .toast {
    position: absolute;
    inset: 3.5em 1em auto;
    padding: 0.4em 0.8em;
    text-align: center;
    pointer-events: none;
  }
  .loading {
    place-content: center;
    place-items: center;
    gap: 1em;
    padding: 1em;
    text-align: center;
  }
  .scores {
    grid-area: scores;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.75em, 1fr));
  }
  .card {
    & .piece {
      grid-area: piece;
    }
    & .name {
      grid-area: name;
    }
    & b {
      grid-area: count;
    }
  }
  .status {
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
    & b {
      color: var(--ink);
    }
  }
  :is(.rail, .top) button .icon:dir(rtl):not(:lang(en)) {
    scale: -1 1;
  }
  .link {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: 3.15em;
    font-size: 0.875em;
    font-weight: 600;
  }
`;
