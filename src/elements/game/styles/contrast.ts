import { css } from 'lit';

/** Forced colours take away fills and shadows, so whatever they alone showed gets a border. The board has its own. */
export const contrastStyles = css`
  @media (forced-colors: active) {
    .root .card.on,
    .root .primary,
    .root .segment [aria-pressed='true'] {
      border: 3px solid Highlight !important;
    }
    .sheet,
    .notice,
    .line,
    .card.on em:not(.arcade *),
    kbd {
      border: 1px solid;
    }
    .line i {
      forced-color-adjust: none;
      --accent: CanvasText;
    }
    [aria-disabled='true'] {
      color: GrayText !important;
    }
  }
`;
