import { css } from 'lit';

/** The Nook's looks: a lamplit table, with a parchment sheet for words and buttons. */
export const nookStyles = css`
  .nook {
    --beyond-board: 27em;
    --table: var(--reversi-table, #2c170d);
    --cream: var(--reversi-text, #fcefd6);
    --focus: var(--cream);
    color: var(--cream);
    & .frame {
      background: radial-gradient(130% 62% at 50% 22%, var(--reversi-table, #74441f), var(--table));
    }
    & h2,
    & .card b,
    & .status b,
    & .final,
    & .hero {
      font-family: var(--serif);
    }
    & .card {
      position: relative;
      display: grid;
      grid-template-columns: auto auto;
      place-content: center;
      align-items: center;
      gap: 0 0.4em;
      border: 1px solid #ffdca026;
      border-radius: 1em;
      background: #1d0e0680;
      &.on {
        border-color: var(--accent);
        box-shadow: inset 0 0 0 1px var(--accent);
      }
      & .piece {
        width: calc(1.75em + var(--room) * 0.085);
        justify-self: end;
      }
      & .name {
        order: -1;
        grid-column: 1/-1;
        font-size: 0.8125em;
        font-weight: 600;
        text-align: center;
        opacity: 0.9;
      }
      & .side {
        position: absolute;
        clip-path: inset(50%);
      }
      & b {
        min-width: 2ch;
        font-size: calc(1.6em + var(--room) * 0.05);
        line-height: 1;
        text-box: trim-both cap alphabetic;
      }
      &.on em {
        position: absolute;
        inset: -1em auto auto 50%;
        translate: -50%;
        padding: 0 0.9em;
        border-radius: 1em;
        background: var(--accent);
        color: var(--ink);
        font: 700 0.75em/1.6 var(--sans);
        white-space: nowrap;
      }
      &:not(.on) em {
        display: none;
      }
    }
    & .status {
      flex: 1;
      display: grid;
      align-content: center;
      min-height: 0;
      text-align: center;
      & b {
        font-size: 1.375em;
      }
      & span {
        font-size: 0.9375em;
        color: var(--ink-soft);
      }
    }
  }
  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    border: 1px solid #ffdca026;
    border-radius: 50%;
    background: #1d0e0666;
  }
  .hero {
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 0 1em 1em;
    text-align: center;
    & b {
      font-size: clamp(2em, 6.2cqh, 3.25em);
      line-height: 1.12;
      text-shadow: 0 3px 0 #1d0e0680;
    }
    & p {
      padding: 0.15em 0.8em;
      font-size: 1.0625em;
      font-style: italic;
    }
  }
  .notice {
    border-radius: 1em;
    background: var(--accent);
    color: var(--ink);
  }
  .gems {
    display: flex;
    & .piece {
      width: clamp(0px, (100cqh - 37em) * 0.6, min(9em, 40cqw));
      margin: 0 -0.4em;
    }
  }
  .sheet {
    --focus: var(--ink);
    display: flex;
    flex-direction: column;
    padding: 0 1em calc(0.75em + var(--room) * 0.12);
    border-radius: 1.6em 1.6em 0 0;
    background: linear-gradient(var(--sheet) 40%, color-mix(in srgb, var(--sheet) 72%, var(--edge)));
    box-shadow: 0 -6px 20px #12070259;
    color: var(--ink);
  }
  .play,
  .end {
    flex: 1;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .helps {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.6em;
    & .button {
      flex-direction: column;
      gap: calc(var(--room) * 0.04);
      height: calc(3.4em + var(--room) * 0.16);
      padding: 0;
    }
    & .price {
      font-size: 0.875em;
      color: var(--ink-soft);
    }
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  [aria-disabled='true'] {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
  .end {
    & header {
      flex: 1;
    }
    & p {
      font-size: 0.8125em;
      color: var(--ink-soft);
    }
    & .primary {
      flex-basis: 100%;
    }
    & .icon {
      display: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      &.rising {
        animation: rise 240ms ease-out;
      }
    }
  }
  @keyframes rise {
    from {
      translate: 0 16px;
      opacity: 0;
    }
  }
  .final {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    padding: 0.35em 0.45em;
    border-radius: 1em;
    background: var(--chip);
    color: var(--cream);
    font-size: 1.375em;
    direction: ltr;
    & .piece {
      width: 1.1em;
    }
  }
  .log {
    display: none;
    & h3 {
      padding: 1.5em 0 0.35em;
      font-size: 1.0625em;
    }
    & ol {
      display: grid;
      grid-template: repeat(4, 2.375em) / 1fr 1fr;
    }
    & li {
      display: flex;
      align-items: center;
      gap: 0.5em;
      border-top: 1px solid var(--edge);
      &:last-child {
        font-weight: 700;
      }
    }
    & small {
      width: 1.5em;
      color: var(--ink-soft);
    }
    & .piece {
      width: 1.625em;
      padding: 2px;
      border-radius: 0.44em;
      background: var(--chip);
    }
  }
`;
