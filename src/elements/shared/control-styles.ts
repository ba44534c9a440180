import { css } from 'lit';

/** Buttons as the Nook has them, icons, and the focus ring. */
export const controlStyles = css`
  button,
  a {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  .icon {
    width: 1.375em;
    height: 1.375em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.75em;
    padding: 0 0.5em;
    border: 1px solid var(--edge);
    border-radius: 0.875em;
    background: var(--paper);
    box-shadow: 0 3px 0 var(--edge);
    color: var(--ink);
    font-weight: 700;
    &:where(:not([aria-disabled='true'])) {
      --ink: var(--paper-ink);
      --ink-soft: color-mix(in srgb, var(--ink) 76%, var(--on-button, var(--on-sheet, var(--sheet))));
    }
    &:active {
      translate: 0 3px;
      box-shadow: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      transition: translate 80ms;
    }
  }
  .primary {
    --edge: color-mix(in srgb, var(--action) 65%, #000);
    background: var(--action);
    color: var(--action-ink);
  }
  .price {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 700;
  }
`;
