import { css } from 'lit';

export const nextButtonStyles = css`
  .course-next {
    gap: 0.75em;
    min-height: 4.4em;
    padding: 0.4em 0.6em;
  }
  .course-chip {
    display: flex;
    flex: none;
    flex-wrap: wrap-reverse;
    place-content: center;
    width: 3.3em;
    height: 3.3em;
    border-radius: 0.7em;
    background: var(--chip);
    color: var(--on-chip, #fcefd6);
    white-space: nowrap;
    forced-color-adjust: none;
    &:has(small) {
      flex-flow: column;
      align-items: center;
      width: auto;
      min-width: 3.3em;
      padding: 0 0.2em;
    }
    & small {
      font-size: 0.75em;
    }
    & b.course-number {
      color: var(--chip-accent);
      font: 700 1.5em/1 var(--serif);
      font-variant-numeric: lining-nums;
    }
    & .piece {
      position: static;
      width: 42%;
      height: 42%;
    }
  }
  .course-about {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: start;
    & strong {
      font: 700 clamp(1em, 5cqw, 1.1875em) / 1.2 var(--serif);
    }
    & small {
      font-size: 0.8125em;
      font-weight: 400;
    }
  }
`;

export const courseMapStyles = css`
  .chapter {
    & h4 {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      column-gap: 0.5em;
      padding: 0 0.25em 0.25em;
      font: 700 1.125em/1.2 var(--serif);
    }
    & h4 small {
      color: var(--ink-soft);
      font: 0.72em var(--sans);
    }
    & > div {
      display: grid;
      grid-template-columns: 1fr 1fr 4.6em;
      border: 1px solid var(--edge);
      border-radius: 0.875em;
      background: var(--paper);
      box-shadow: 0 3px 0 var(--edge);
      color: var(--paper-ink);
    }
    & button {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.45em;
      min-width: 0;
      min-height: 3.3em;
      padding: 0.2em 0.1em 0.2em 0.55em;
      font-size: 0.875em;
      line-height: 1.15;
      text-align: start;
      hyphens: auto;
      outline-offset: -3px;
      /* Every English word fits, and a browser with a dictionary would still split some. */
      &:lang(en) {
        hyphens: manual;
      }
    }
    & button:nth-child(-n + 2) {
      border-bottom: 1px solid var(--edge);
    }
    & i {
      display: grid;
      flex: none;
      place-items: center;
      width: 1.75em;
      height: 1.75em;
      border: 1px solid;
      border-radius: 50%;
      font: 700 0.9em/1 var(--sans);
    }
    & [aria-current] {
      font-weight: 700;
      & i {
        border: 2px solid var(--action);
      }
    }
    & .done {
      border-color: var(--chip);
      background: var(--chip);
      color: var(--chip-accent);
      forced-color-adjust: none;
    }
    & .challenge {
      grid-area: 1 / 3 / 3;
      flex-direction: column;
      justify-content: center;
      gap: 0.2em;
      padding: 0.3em 0.1em;
      border-inline-start: 1px solid var(--edge);
      font-size: 0.8125em;
      font-weight: 700;
      text-align: center;
      & .done {
        position: absolute;
        inset-block-start: 0.2em;
        inset-inline-end: 0.2em;
        outline: 2px solid var(--paper);
      }
    }
    /* Too narrow for three columns: the challenge goes under the lessons. */
    @container (width < 22em) {
      & > div {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7.5em, 40%)), 1fr));
      }
      & button {
        border-bottom: 1px solid var(--edge);
      }
      & .challenge {
        grid-area: auto / 1 / auto / -1;
        flex-direction: row;
        gap: 0.6em;
        border: 0;
        & .done {
          position: static;
          order: 1;
        }
      }
    }
  }
`;
