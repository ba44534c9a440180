import { emit } from './events.js';

/**
 * Asks the tags around an element, innermost first, to do something for it, and tells whether one agreed by cancelling
 * the event. It works across bundles, and never reaches the host's page.
 */
export function requestFromAncestors(element: Element, type: string, detail?: unknown): boolean {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!host?.localName.startsWith('reversi-')) return false;
  return (
    !emit(element, type, detail, { composed: false, cancelable: true }) || requestFromAncestors(host, type, detail)
  );
}
