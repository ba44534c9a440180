import { css, type CSSResult } from 'lit';

/** Rules whose colours Dark Reader leaves alone. The query always matches, but it takes them to be for print only. */
export const undarkened = (rules: CSSResult): CSSResult => css`
  @media print, not print {
    ${rules}
  }
`;
