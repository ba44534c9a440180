import { css, html, type TemplateResult } from 'lit';

/** What a tag shows in place of its board when an author has made a mistake. */
export const renderErrorBox = (title: string, cause: string): TemplateResult =>
  html`<p class="error" part="error"><b>${title}</b> ${cause}</p>`;

export const errorStyles = css`
  .error {
    margin: 0;
    padding: 1em;
    border: 1px dashed;
    border-radius: 10px;
    overflow-wrap: anywhere;
  }
`;
