/** Runs together the sentences that there are. */
export const sentences = (...parts: (string | false | null | undefined | 0)[]): string =>
  parts.filter(Boolean).join(' ');
