import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
  }
  .root {
    display: grid;
    --room: var(--_game-room, 10em);
    grid-template-columns: 100%;
    gap: calc(0.5em + var(--room) * 0.02);
    container-type: inline-size;
    contain-intrinsic-inline-size: 22em;
    color: var(--ink);
    /* Its headings lie on the page's ground, so they must turn light when the browser darkens that. */
    color-scheme: inherit;
  }
  h3,
  strong {
    font: 700 1.375em/1.2 var(--serif);
  }
  h3 {
    padding: 0 0.2em;
  }
  .button + h3 {
    padding-top: 0.3em;
  }
  .button {
    position: relative;
    min-width: 0;
    gap: 0.5em;
    padding: calc(0.25em + var(--room) * 0.044) 0.5em;
    font-weight: 400;
    text-align: start;
  }
  .unfinished {
    border-color: var(--action);
    box-shadow:
      inset 0 0 0 1px var(--action),
      0 3px 0 var(--edge);
  }
  .tile {
    display: flex;
    flex: none;
    flex-wrap: wrap-reverse;
    place-content: center;
    width: 3em;
    height: 3em;
    margin: 0 0.15em;
    border-radius: 0.75em;
    background: var(--chip);
  }
  .piece {
    width: 42%;
  }
  .easy .piece {
    width: 56%;
  }
  .hard .piece + .piece + .piece {
    margin-bottom: -12%;
  }
  .two-players .piece {
    width: 50%;
    translate: 12% -28%;
    & + .piece {
      translate: -12% 28%;
    }
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  strong {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
    font-size: 1.1875em;
  }
  em {
    padding: 0 0.75em;
    border-radius: 1em;
    background: var(--action);
    color: var(--action-ink);
    font: 700 0.63em/1.67 var(--sans);
  }
  small {
    display: block;
    font-size: 0.8125em;
    color: var(--ink-soft);
  }
  b {
    color: var(--ink);
  }
  .prize {
    min-width: 2.5em;
  }
  .icon {
    font-size: 0.8em;
    color: var(--ink-soft);
    &:dir(rtl):not(:lang(en)) {
      scale: -1 1;
    }
  }
  @container (width < 20em) {
    .icon {
      display: none;
    }
  }
  @container (width < 15em) {
    .tile {
      display: none;
    }
  }
  @container (width < 12em) {
    .button {
      flex-wrap: wrap;
    }
    .about {
      flex-basis: 100%;
    }
  }
`;
