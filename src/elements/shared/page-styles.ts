import { css } from 'lit';

/** What the Nook's own screens share. The palette is the game's, and container units are those of its frame. */
export const pageStyles = css`
  :host {
    --gutter: max(min(1em, 4cqw), 50cqw - 17em);
    --foot: color-mix(in srgb, var(--sheet) 72%, var(--edge));
    display: grid;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    touch-action: manipulation;
  }
  .sheet {
    --focus: var(--ink);
    border-radius: 1.6em 1.6em 0 0;
    background: linear-gradient(var(--sheet) 40%, var(--foot));
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    .sheet {
      border: 1px solid;
    }
    .primary {
      border: 3px solid Highlight;
    }
  }
`;
