import { css } from 'lit';
import { whenWide } from '../article/styles.js';

export const styles = css`
  .goal {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: max(28px, 1lh);
    font-size: 1.25em;
    font-weight: 700;
  }
  .panel {
    gap: 0;
    align-content: start;
  }
  slot {
    display: block;
  }
  .feedback {
    min-height: 3lh;
    margin-bottom: 10px;
  }
  .held {
    column-gap: 8px;
    & .filled {
      flex: 1 0 50%;
    }
  }
  :host([bare]) .sizer {
    display: none;
  }
  /* Inside the game, whose screen lays the parts out. */
  :host([bare]) :is(.root, .layout, .panel, .footer, slot) {
    display: contents;
  }
  ${whenWide(css`
    .layout {
      /* The panel grows downwards, and leaves the goal where it is. */
      grid-template-rows: minmax(calc(var(--widest-board) * 0.325), auto) 1fr;
    }
    .goal {
      align-self: end;
    }
    .footer {
      justify-content: start;
    }
  `)}
`;
