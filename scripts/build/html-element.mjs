// Gives Lit's elements a class to extend where there is no DOM.
export const HTMLElement = globalThis.HTMLElement ?? Object;
