import { css } from 'lit';

export const styles = css`
  .learn {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    padding: 0.3em var(--gutter) 0;
    outline: 0 !important;
    font: 700 1.375em/1.2 var(--serif);
    text-align: center;
  }
  svg {
    flex: none;
  }
  .about {
    display: grid;
    flex: 1;
    gap: 0.1em;
    text-align: start;
    & strong {
      font: 700 1.0625em/1.25 var(--serif);
    }
    & small {
      font-size: 0.8125em;
      font-weight: 400;
    }
  }
  .habit {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin: 0 var(--gutter);
    padding: 0.75em 0.75em 0.75em 1em;
    border: 1px solid color-mix(in srgb, var(--accent) 45%, #0000);
    border-radius: 1em;
    background-color: var(--table, #1d0e0699);
    @container (width < 17em) {
      flex-wrap: wrap;
      justify-content: space-between;
      & .about {
        flex-basis: 100%;
      }
    }
  }
  .bars {
    display: flex;
    gap: 0.4em;
    font-size: 0.8125em;
    font-weight: 700;
    white-space: nowrap;
    & span {
      display: grid;
      justify-items: center;
      &:last-child {
        color: var(--accent);
      }
    }
    & svg {
      width: 1.25em;
      fill: currentColor;
    }
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1em;
    padding: 1em var(--gutter);
    & > p {
      color: var(--ink-soft);
      font-size: 0.9375em;
    }
  }
  .primary {
    min-height: 4.5em;
    padding: 0.4em 0.6em 0.4em 1em;
    & strong {
      font-size: 1.1875em;
    }
  }
`;
