import { LitElement, type CSSResult, type PropertyValues } from 'lit';

/**
 * A browser's translation puts `<font>` elements in the place of text nodes. Lit writes a changed text to whatever stands
 * there as `data`, so that must turn it back into a text node.
 */
function followText(font: Element): void {
  Object.defineProperty(font, 'data', { configurable: true, set: (text: string) => font.replaceWith(text) });
}

/**
 * An element that keeps its look in an iframe or a picture-in-picture window. Lit's style sheets belong to the document
 * that loaded the script: in any other, the browser drops or refuses them.
 */
export class ReparentableElement extends LitElement {
  /** @internal */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  protected override update(changed: PropertyValues): void {
    this.renderRoot.querySelectorAll<HTMLElement>('font').forEach(followText);
    super.update(changed);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.adoptedCallback();
    return root;
  }
}
