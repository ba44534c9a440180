/** The element and the hosts of the shadow roots around it, innermost first. */
export function elementAndShadowHosts(element: Element): Element[] {
  // Not `instanceof ShadowRoot`, which fails once the tag is in another window.
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as Partial<ShadowRoot>).host;
  return host ? [element, ...elementAndShadowHosts(host)] : [element];
}
