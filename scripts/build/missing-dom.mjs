// Stands in for the two globals that Lit touches as it loads, so that a server can import a bundle that holds it.
export const document = globalThis.document ?? { createTreeWalker() {} };
export const HTMLElement = globalThis.HTMLElement ?? Object;
