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
    max-height: 100%;
    overflow: hidden;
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
        height: clamp(32em, 62.5cqw, 50em);
      }
    }
  }
  .frame,
  .scroller,
  .veil {
    position: absolute;
    inset: 0;
    outline: 0;
  }
  .frame {
    container-type: size;
  }
  .scroller {
    overflow: hidden auto;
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
  }
  reversi-board {
    width: 100cqmin;
  }
  .coach {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
  }
  .scores {
    grid-area: scores;
    display: grid;
    grid-template-columns: 1fr 1fr;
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
