import { css } from 'lit';

/** The palette is the game's, so each edition and a host's theme carry over. */
export const styles = css`
  :host {
    display: block;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    touch-action: manipulation;
  }
  details,
  fieldset {
    margin-top: 0.4em;
    border: 0;
    border-top: 1px solid var(--edge);
  }
  details.alone {
    margin: 0;
    border: 0;
  }
  summary,
  legend {
    padding: 0.65em 0;
    font: 700 1.0625em/1.3 var(--serif);
  }
  summary {
    cursor: pointer;
  }
  fieldset {
    min-width: 0;
    padding: 0 0 0.4em;
  }
  legend {
    /* Which takes it out of the border. */
    float: inline-start;
    width: 100%;
    & + * {
      clear: both;
    }
  }
  .hint {
    display: block;
    font-size: 0.8125em;
    color: var(--ink-soft);
  }
  .field {
    max-width: 100%;
    min-height: 2.75em;
    padding: 0.5em;
    border: 1px solid var(--ink-soft);
    border-radius: 0.625em;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
  }
  textarea,
  [type='search'] {
    display: block;
    width: 100%;
    margin: 0.3em 0 0.6em;
  }
  textarea.field {
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: vertical;
  }
  .games {
    max-height: 9.75em;
    overflow-y: auto;
    & label {
      display: flex;
      align-items: center;
      gap: 0.5em;
      min-height: 3.15em;
      padding: 0.25em 0.5em;
      border-radius: 0.7em;
      font-size: 0.875em;
      overflow-wrap: anywhere;
      cursor: pointer;
    }
    & label:has(:checked) {
      background: var(--paper);
      font-weight: 700;
    }
    & input {
      flex: none;
      width: 1.25em;
      height: 1.25em;
      border: 2px solid var(--ink-soft);
      border-radius: 50%;
      appearance: none;
      &:checked {
        border: 0.4em solid var(--action);
      }
    }
    & .number {
      flex: none;
      color: var(--ink-soft);
    }
    & .hint {
      padding: 0.75em;
    }
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.75em;
    & > * {
      flex: auto;
    }
  }
  progress {
    width: 8em;
    accent-color: var(--action);
  }
  .notice:not(:empty) {
    margin-bottom: 0.75em;
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--action);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .arcade .button,
  .arcade .field {
    border: 1.5px solid #7b8b85;
    box-shadow: none;
  }
`;
