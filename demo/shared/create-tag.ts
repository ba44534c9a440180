import type { Tag } from '../frame/fragment.js';

/** Makes a tag's elements. Every string stays text. */
export function createTag({ name, attributes, children = [] }: Tag): HTMLElement {
  const element = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value) element.setAttribute(attribute, value === true ? '' : value);
  }
  element.append(...children.map((child) => (typeof child === 'string' ? child : createTag(child))));
  return element;
}
