/** Gives a page a clipboard of its own. The browser has only one, which tests that run side by side would overwrite. */
export function ownClipboard() {
  let copied = '';
  const clipboard = { readText: async () => copied, writeText: async (text) => void (copied = text) };
  Object.defineProperty(navigator, 'clipboard', { configurable: true, value: clipboard });
}
