/** Calls `listener` whenever the page comes back into view, until the returned function is called. */
export function onPageReturn(listener: () => void): () => void {
  // Coming out of the back/forward cache is a change of visibility too.
  const onChange = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}
