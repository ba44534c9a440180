import { css } from 'lit';

/** The Arcade's colours. Its buttons are outlines, so `--ink` is that of the table or the panel beneath. */
export const arcadePaletteStyles = css`
  .arcade {
    --own-table: #0b100f;
    --own-sheet: #161e1c;
    --own-edge: #2b3633;
    --own-ink: #f2f5f1;
    --own-highlight: var(--light-accent, var(--accent));
    --accent: var(--reversi-accent, #ffb938);
    --accent-ink: var(--reversi-accent-text, var(--on-accent, #0b100f));
    &.light {
      --own-table: #fff;
      --own-sheet: #eef3f0;
      --own-edge: #d3ddd7;
      --own-ink: #0b100f;
      --own-highlight: var(--dark-accent, #8a5200);
      --accent: var(--reversi-accent, #e89a00);
    }
    --table: var(--reversi-table, var(--own-table));
    --text: var(--reversi-text, var(--on-table, var(--own-ink)));
    --table-sheet: color-mix(in srgb, var(--reversi-table) 94%, var(--text));
    --sheet: var(--reversi-sheet, var(--table-sheet, var(--own-sheet)));
    --action: var(--reversi-action, var(--accent));
    --action-ink: var(--reversi-action-text, var(--on-action, var(--accent-ink)));
    --chip: var(--reversi-square, #0f5238);
    --paper: var(--table);
    --ink: var(--text);
    --on-ground: var(--on-table);
  }
  .arcade :is(.scores, .segment, .tool, .plugin, dialog) {
    --paper: var(--reversi-sheet, var(--table));
    --ink: var(--reversi-panel-text, var(--reversi-text, var(--on-sheet, var(--text))));
    --on-ground: var(--on-sheet, var(--on-table));
    color: var(--ink);
  }
  .arcade,
  .arcade :is(.scores, .segment, .plugin, dialog) {
    --paper-ink: var(--ink);
    --ink-soft: color-mix(in srgb, var(--ink) 68%, var(--on-ground, var(--sheet)));
    --ground-edge: color-mix(in srgb, var(--paper) 86%, var(--on-ground));
    --edge: var(--reversi-edge, var(--ground-edge, var(--own-edge)));
    --ground-highlight: color-mix(in srgb, var(--accent) 35%, var(--on-ground));
    --highlight: var(--reversi-highlight, var(--ground-highlight, var(--own-highlight)));
    --focus: var(--ink);
  }
`;
