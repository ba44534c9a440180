/** The element of that class which the page's own markup holds. */
export function find<Found extends Element>(selector: string, type: new () => Found): Found {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} that matches "${selector}".`);
  return element;
}
