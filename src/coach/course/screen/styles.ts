import { css } from 'lit';

export const styles = css`
  .review.brief {
    --words: 22em;
  }
  .words {
    column-gap: 0.8em;
    & .key {
      flex: 1;
    }
  }
  .counts {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    & .piece {
      position: static;
      width: 1.4em;
      height: 1.4em;
    }
  }
  .played {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7em;
    margin-top: 0.2em;
    font-weight: 700;
    & span {
      display: flex;
      align-items: center;
    }
    & .piece {
      position: static;
      width: 1.3em;
      height: 1.3em;
    }
  }
  h4 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.25em;
    margin-bottom: 0.15em;
    & > svg {
      width: 1.3em;
      scale: 1.5;
    }
    & small {
      display: flex;
      align-items: center;
      gap: 0.25em;
      margin-inline-start: auto;
      font: 700 0.7em var(--sans);
    }
    & .coin {
      width: 1.4em;
    }
  }
  .sheet .detail {
    font-size: clamp(0.875em, 4.2cqw, 1em);
  }
  .actions .replay {
    flex: 0 0 2.75em;
  }
  .actions .button:not(.replay) {
    flex-basis: auto;
  }
  .remember {
    & b {
      display: block;
      font-size: 0.875em;
    }
    & i {
      color: var(--ink);
      font: italic 1.15em/1.25 var(--serif);
    }
    & :lang(ja) {
      font-style: normal;
    }
  }
`;
