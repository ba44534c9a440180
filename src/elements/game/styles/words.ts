import { css } from 'lit';

/** Board in words, in the game's colours. Each edition's layout places the control. */
export const wordsStyles = css`
  .root {
    --_words-underline: none;
    --_words-paper: var(--paper);
    --_words-edge: var(--edge);
    --_words-ink: var(--ink);
  }
  reversi-words {
    display: grid;
    place-content: center;
    font-weight: 600;
  }
  /* A set height, or its buttons would move under the finger as the list of moves changes. */
  dialog:has(reversi-words-sheet) {
    grid-template-rows: max-content 1fr max-content;
    height: 43em;
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25em 1em;
    min-height: 2.75em;
    padding: 0 0.25em;
    font-weight: 600;
    text-align: start;
    @container (max-width: 16em) {
      flex-wrap: wrap;
    }
    & i {
      display: flex;
      flex: none;
      width: 3em;
      padding: 0.2em;
      border: 2px solid;
      border-radius: 1em;
      background: var(--paper);
      &::before {
        content: '';
        border: 0.55em solid;
        border-radius: 50%;
      }
    }
    &[aria-checked='true'] i {
      justify-content: end;
      background: var(--ink);
      &::before {
        color: var(--paper);
      }
    }
  }
`;
