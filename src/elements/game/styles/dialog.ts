import { css } from 'lit';

/** Dialogs, and the rules, which the Arcade also shows under its board. */
export const dialogStyles = css`
  .backdrop {
    display: flex;
    align-items: end;
    justify-content: center;
    padding: 0.5em;
    background: #080402b8;
    @container (min-width: 34em) or (min-height: 58em) {
      align-items: center;
    }
  }
  dialog {
    --focus: var(--ink);
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
    width: min(100%, 26em);
    max-height: 100%;
    padding: min(1.25em, 5.5cqw);
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: 1.25em;
    background: var(--sheet);
    color: var(--ink);
    & p {
      margin-bottom: 0.5em;
      color: var(--ink-soft);
    }
  }
  h3 {
    font: 700 1.375em/1.2 var(--serif);
  }
  header,
  footer,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  header .button {
    padding: 0 1em;
  }
  .answers > * {
    flex: auto;
  }
  .rules li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.4em 0;
    font-size: 0.875em;
    color: var(--ink-soft);
    & > :last-child {
      flex: 1 8em;
    }
    & b {
      display: block;
      font-size: 1.07em;
      color: var(--ink);
    }
  }
  .line {
    display: flex;
    flex: none;
    border-radius: 0.5em;
    background: var(--chip);
    & > * {
      width: 2.3em;
      height: 2.3em;
    }
    & i {
      background: radial-gradient(closest-side, var(--chip-accent) 22%, transparent 26%);
    }
  }
  summary {
    padding: 0.4em 0;
    font-weight: 700;
    cursor: pointer;
  }
  .keys,
  .tips {
    font-size: 0.875em;
    color: var(--ink-soft);
    & li {
      padding: 0.15em 0;
    }
  }
  .tips {
    padding-inline-start: 1.2em;
    list-style: disc;
  }
  kbd {
    padding: 0.15em 0.5em;
    border-radius: 0.4em;
    background: var(--edge);
    color: var(--ink);
    font: 600 0.86em var(--sans);
  }
`;
