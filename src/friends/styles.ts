import { css } from 'lit';

export const listStyles = css`
  .list {
    display: grid;
    grid-template: auto 1fr / 100%;
    min-width: 0;
  }
  h3 {
    padding: 0.5em var(--gutter);
    font: 700 min(2em, 9cqw, 12cqh) / 1.2 var(--serif);
    text-align: center;
  }
  .sheet {
    --_game-room: 6em;
    padding: 1.1em var(--gutter);
  }
`;

/** The board's size depends on the box alone, so no text moves it. */
export const gameStyles = css`
  .game {
    --board: min(max(15em, 100cqh - 21.5em), 100cqmin - 1em, 34em);
    display: grid;
    min-width: 0;
    grid-template: 'cards' auto 'board' auto 'words' auto 'sheet' 1fr / 100%;
    justify-items: center;
  }
  .cards {
    display: grid;
    grid-area: cards;
    grid-template-columns: 1fr 1fr;
    gap: 0.6em;
    width: 100%;
    padding: 0.9em var(--gutter) 0.5em;
    font-size: min(1em, 5.5cqw);
  }
  .card {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    padding: 0.45em 0.6em;
    border: 1px solid var(--rim);
    border-radius: 1em;
    background-color: var(--table, #1d0e0680);
    &.on {
      border-color: var(--accent);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
    & .piece {
      flex: none;
      width: 1.8em;
    }
    & span {
      flex: 1;
      overflow: hidden;
      font-size: 0.875em;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    & b {
      font: 700 1.6em/1 var(--serif);
    }
    & em {
      position: absolute;
      top: -1em;
      left: 50%;
      translate: -50%;
      padding: 0 0.9em;
      border-radius: 1em;
      background: var(--accent);
      color: var(--accent-ink);
      font: 700 0.75em/1.55 var(--sans);
      white-space: nowrap;
    }
  }
  reversi-board {
    grid-area: board;
    width: var(--board);
    margin-bottom: 0.4em;
  }
  reversi-words {
    grid-area: words;
  }
  .sheet {
    display: grid;
    grid-area: sheet;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.5em;
    width: 100%;
    padding: 0.8em var(--gutter) 0.4em;
    text-align: center;
  }
  h4 {
    font: 700 clamp(1em, 5.6cqw, 1.25em) / 1.2 var(--serif);
    overflow-wrap: anywhere;
  }
  .sheet p,
  label,
  summary {
    color: var(--ink-soft);
    font-size: 0.875em;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .buttons {
    display: flex;
    gap: 0.5em;
    margin-top: 0.2em;
    & > * {
      flex: auto;
      min-width: 0;
      padding-block: 0.2em;
      font-size: clamp(0.875em, 4.4cqw, 1em);
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    & .icon {
      flex: none;
    }
    @container (width < 18em) {
      flex-wrap: wrap;
    }
    &:not(:has(button)) {
      display: none;
    }
  }
  input {
    display: block;
    width: 100%;
    min-height: 2.75em;
    margin: 0.3em 0 0.5em;
    padding: 0 0.6em;
    border: 1px solid var(--ink-soft);
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--paper-ink);
    font: max(1em, 16px) var(--sans);
  }
  summary {
    padding: 0.6em;
    cursor: pointer;
  }
  details[open] {
    padding-bottom: 0.8em;
  }

  /* The board beside the sheet. */
  @container (min-width: 30em) and (min-aspect-ratio: 6/5) {
    .game {
      --side: clamp(17em, 50cqw, 25em);
      --board: max(11em, min(100cqh - 4.5em, 94cqw - var(--side)));
      --gutter: 0em;
      grid-template: 'board cards' auto 'board sheet' 1fr 'board words' auto / var(--board) var(--side);
      column-gap: 2.5cqw;
      place-self: center;
    }
    .sheet {
      padding-inline: 0.8em;
      border-radius: 1.25em;
      @container (height < 22em) {
        font-size: 0.875em;
      }
    }
  }
`;
