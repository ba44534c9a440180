/** Runs together the sentences that there are. */
export const joinSentences = (...parts: (string | false | null | undefined | 0)[]): string =>
  parts.filter(Boolean).join(' ');
