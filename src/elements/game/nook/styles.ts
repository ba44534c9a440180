import { css } from 'lit';

/** The Nook's lamplit table, and what stands on it. */
export const nookStyles = css`
  .nook {
    --beyond-board: max(28em, 74em - 245cqw);
    /* Set only for a plain table, which has no wood to show through what lies on it. */
    --table: var(--reversi-table);
    --text: var(--reversi-text, var(--on-table, #fcefd6));
    --rim: color-mix(in srgb, var(--text) 15%, #0000);
    --focus: var(--text);
    color: var(--text);
    &.light {
      --table: var(--reversi-table, #fffdf8);
      --text: var(--reversi-text, var(--on-table, #38200f));
      --rim: color-mix(in srgb, var(--text) 25%, #0000);
      --accent: var(--reversi-accent, #f5b324);
      /* Sapphire is too pale for a light ground. */
      & .card .piece {
        border-radius: 28%;
        background: var(--chip);
        box-shadow: 0 0 0 1px var(--chip);
      }
      & .sheet {
        box-shadow: 0 0 0 1px var(--edge);
      }
      & ::part(frame) {
        box-shadow: 0 1.25cqw 0 var(--reversi-frame, #8a5726);
      }
    }
    & .frame {
      /* In the shorthand, Dark Reader would leave a light table as it is, under words that it has lightened. */
      background-color: var(--table, #2c170d);
      /* Two sets of long, flat rings that drift apart make the grain. Under them is the lamp. */
      background-image: var(
        --table,
        repeating-radial-gradient(1400px 100px at 18% 31%, #0000 0 390px, #170a0321 410px, #0000 430px),
        repeating-radial-gradient(
          2200px 100px at 85% 58%,
          #0000 0 800px,
          #170a0317 900px,
          #ffc58008 940px,
          #0000 1030px
        ),
        radial-gradient(130% 70% at 50% 22%, #ff9b4257, #0000)
      );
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
      grid-template: 'name name' 'piece count' / 1fr 1fr;
      align-content: center;
      align-items: center;
      gap: calc(var(--room) * 0.02) 0.4em;
      padding: 0.45em 0.2em 0.1em;
      border: 1px solid var(--rim);
      border-radius: 1em;
      background-color: var(--table, #1d0e0680);
      text-align: center;
      & .piece {
        width: calc(1.7em + var(--room) * 0.08);
        justify-self: end;
      }
      & .name {
        font: 600 0.8125em/1.15 var(--sans);
      }
      & .side {
        position: absolute;
        clip-path: inset(50%);
      }
      & b {
        font-size: calc(1.6em + var(--room) * 0.05);
        line-height: 1;
        text-align: start;
        text-box: trim-both cap alphabetic;
      }
      & em {
        position: absolute;
        top: -1.05em;
        justify-self: center;
        padding: 0 0.9em;
        border-radius: 1em;
        background: var(--accent);
        color: var(--accent-ink);
        font: 700 0.75em/1.55 var(--sans);
        white-space: nowrap;
      }
      &:not(.on) em {
        display: none;
      }
      &.on {
        border-color: var(--accent);
        background-color: var(--table, #1d0e06bf);
        box-shadow: inset 0 0 0 1px var(--accent);
      }
    }
  }
  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    border: 1px solid var(--rim);
    border-radius: 50%;
    background-color: var(--table, #1d0e0666);
  }
  /* With large text on a phone, the header stays one row. */
  .tool,
  coin-wallet {
    font-size: min(1em, 5cqw);
  }
  .hero {
    display: grid;
    grid-area: stage;
    grid-template-columns: auto auto;
    place-content: center;
    place-items: center;
    container-type: size;
    isolation: isolate;
    text-align: center;
    & > * {
      grid-column: span 2;
    }
    /* With no room above the name, the gems go beside it. With none there either, they go. */
    @container (height < 11em) and (width >= 16em) {
      & > :not(p, h3) {
        grid-column: auto;
        margin: 0 0.15em 0.1em;
      }
    }
    @container (height < 9em) and (width < 16em) {
      & .gems {
        display: none;
      }
    }
    & h3 {
      padding: 0 0.5em;
      font-size: min(2em, 9cqw);
    }
    & b {
      font-size: clamp(1.9em, min(14cqw, 19cqh), 4.5em);
      line-height: 1.15;
      text-shadow: 0 3px 0 var(--table, #1d0e0680);
    }
    & p {
      margin: 0 0.5em 4cqh;
      padding: 0.15em 0.8em;
      font-size: 1.0625em;
      font-style: italic;
    }
  }
  .notice {
    border-radius: 1em;
    background: var(--accent);
    color: var(--accent-ink);
  }
  .gems {
    position: relative;
    display: flex;
    font-size: clamp(2.75em, 72cqh - 4.5em, min(36cqw, 14em));
    &::before {
      content: '';
      position: absolute;
      z-index: -1;
      inset: -0.55em -0.15em;
      /* It reaches over the header's buttons. */
      pointer-events: none;
      background: radial-gradient(closest-side, #ffd98a80, #ffc56a24 55%, #0000);
    }
    & .piece {
      width: 1em;
      margin: 0 -0.06em;
    }
  }
  .sparkles {
    position: absolute;
    inset: 0;
    width: 100%;
    fill: #fff3d1;
  }
`;
