import { css } from 'lit';

/** The puzzle's parts are items of this grid. The board's size owes nothing to the words, so it never moves. */
export const styles = css`
  .daily {
    --board: min(max(14.5em, 100cqh - 22.5em), 100cqmin - 1em, 34em);
    /* The puzzle has an --edge of its own. */
    --button-edge: var(--edge);
    display: grid;
    grid-template:
      '. . . .' minmax(0, calc(50cqh - 11.25em - var(--board) / 2))
      'date date date date' auto
      'goal goal goal goal' auto
      'board board board board' auto
      'words words words words' auto
      '. remark remark .' minmax(5.4em, 1fr)
      '. show next .' auto
      '. stake stake .' minmax(2.6em, auto)
      / var(--gutter) 1fr 1fr var(--gutter);
    text-align: center;
  }
  h3 {
    grid-area: date;
    padding: 0.3em 0.5em 0;
    font: inherit;
    font-size: clamp(0.8125em, 3.8cqw, 0.9375em);
  }
  reversi-puzzle {
    display: contents;
  }
  ::part(goal) {
    grid-area: goal;
    justify-content: center;
    padding: 0 0.3em;
    /* Room for two lines, which some goals take. */
    min-height: 2lh;
    font: 700 clamp(1em, min(5cqw, 2.8cqh), 1.375em) / 1.1 var(--serif);
    text-align: start;
  }
  ::part(board) {
    grid-area: board;
    justify-self: center;
    width: var(--board);
    margin-top: clamp(0em, 4cqh - 1.5em, 0.8em);
  }
  ::part(words) {
    display: block;
    grid-area: words;
    justify-self: center;
  }
  .sheet {
    grid-area: remark / 1 / -1 / -1;
  }
  ::part(comment) {
    grid-area: remark;
    align-self: center;
    margin: 0;
    padding: 0.5em 0;
    color: var(--ink-soft);
    font-size: clamp(0.875em, 4cqw, 0.9375em);
    text-align: center;
    text-wrap: balance;
  }
  ::part(verdict) {
    display: block;
    color: var(--ink);
    font: 700 clamp(1.2em, 2.8cqh, 1.5em) / 1.3 var(--serif);
  }
  ::part(button) {
    grid-area: show / show / next / next;
    border: 1px solid var(--button-edge);
    border-radius: 0.875em;
    outline-color: var(--ink);
    background: var(--paper);
    box-shadow: 0 3px 0 var(--button-edge);
    color: var(--paper-ink);
    font-weight: 700;
  }
  /* Not :has(button), which WebKit does not apply to a part when the button comes. */
  .has-next ::part(button) {
    grid-area: show;
    margin-inline-end: 0.6em;
  }
  button {
    grid-area: next;
    outline-color: var(--ink) !important;
  }
  p {
    grid-area: stake;
    align-self: center;
    padding: 0.7em 0 0.6em;
    color: var(--ink-soft);
    font-size: 0.8125em;
    text-wrap: balance;
    &.warning {
      color: var(--ink);
      font-weight: 700;
    }
    &.won {
      color: var(--ink);
      font-size: clamp(0.8125em, 2cqh, 1.0625em);
      font-weight: 700;
    }
  }
  .coin {
    width: 1.4em;
    vertical-align: middle;
  }

  /* The board beside the sheet. */
  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .daily {
      --side: clamp(min(18em, 55cqw), max(44cqw, 93cqw - 100cqh + 4em), 25em);
      --board: min(100cqh - 4em, 86cqh - 1em, 94cqw - var(--side));
      grid-template:
        'board . date date date date' auto
        'board . goal goal goal goal' minmax(clamp(2em, 9cqh, 3.5em), auto)
        'board . . remark remark .' minmax(5em, 1fr)
        'board . . show next .' auto
        'board . . stake stake .' minmax(2em, auto)
        'board . words words words words' auto
        / var(--board) 2.5cqw 0.75em calc(var(--side) / 2 - 0.75em) calc(var(--side) / 2 - 0.75em) 0.75em;
      place-self: center;
    }
    ::part(board) {
      margin: 0;
    }
    .sheet {
      grid-area: remark / 3 / stake / -1;
      border-radius: 1.25em;
    }
  }
`;
