// A classic script's stand-in for `import.meta.url`. `currentScript` is set only while the script first runs.
export const scriptUrl = globalThis.document?.currentScript?.src || globalThis.document?.baseURI;
