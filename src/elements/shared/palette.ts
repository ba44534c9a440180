import { css } from 'lit';

/**
 * The Nook's colours, which the Arcade and the light theme change. Each ground has an ink: the host's own, or else
 * black or white if the host has set only the ground, or else ours. A property made from one that is not set counts as
 * not set itself, which is what lets each step fall through to the next.
 */
export const paletteStyles = css`
  .root {
    --sheet: var(--reversi-sheet, #f8edd6);
    --ink: var(--reversi-ink, var(--on-sheet, #38200f));
    --ink-soft: color-mix(in srgb, var(--ink) 76%, var(--on-sheet, var(--sheet)));
    --sheet-edge: color-mix(in srgb, var(--reversi-sheet) 78%, var(--ink));
    --edge: var(--reversi-edge, var(--sheet-edge, #d9c198));
    --paper: var(--reversi-button, var(--reversi-sheet, #fffaf0));
    --paper-ink: var(--reversi-button-text, var(--reversi-ink, var(--on-button, var(--ink))));
    --accent: var(--reversi-accent, #ffcf5c);
    --accent-ink: var(--reversi-accent-text, var(--on-accent, #38200f));
    --action: var(--reversi-action, #a51d36);
    --action-ink: var(--reversi-action-text, var(--on-action, #fffaf0));
    --chip: var(--reversi-square-alt, #392214);
    --chip-accent: var(--on-chip, var(--light-accent, var(--accent)));
    --focus: var(--ink);
    /* The host's accent, light or dark enough to write in. */
    --light-accent: color-mix(in srgb, var(--reversi-accent) 40%, #fff);
    --dark-accent: color-mix(in srgb, var(--reversi-accent) 40%, #000);

    @supports (color: color(from red srgb-linear calc(1 - r) g b)) {
      /* Below a luminance of 0.179 white reads better than black. The page shows through what is not opaque. */
      --luminance: (0.2126 * r + 0.7152 * g + 0.0722 * b) * alpha + (1 - alpha) * var(--page-luminance, 0);
      --level: clamp(0, (0.179 - (var(--luminance))) * 99999, 1);
      --readable: srgb-linear var(--level) var(--level) var(--level) / 1;
      --on-table: color(from var(--reversi-table) var(--readable));
      --on-sheet: color(from var(--reversi-sheet) var(--readable));
      --on-button: color(from var(--reversi-button) var(--readable));
      --on-accent: color(from var(--reversi-accent) var(--readable));
      --on-action: color(from var(--reversi-action) var(--readable));
      --on-purse: color(from var(--reversi-purse) var(--readable));
      --on-chip: color(from var(--reversi-square-alt) var(--readable));
      --light-accent: lch(from var(--reversi-accent) max(l, 66) c h);
      --dark-accent: lch(from var(--reversi-accent) min(l, 36) c h);
    }
  }
  .light {
    --page-luminance: 1;
  }
`;
