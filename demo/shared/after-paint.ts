/** A hidden page paints nothing. */
const PATIENCE_MS = 200;

/** Resolves once the page's own words have been painted, which running a large script would hold up. */
export const afterPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, PATIENCE_MS);
  });
