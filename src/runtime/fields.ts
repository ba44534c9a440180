// Stored values may be anything at all, so each field is read through one of these.

export const asRecord = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value && !(Symbol.iterator in value) ? (value as Record<string, unknown>) : {};

export const isWholeNumber = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const wholeNumberOr = (value: unknown, otherwise = 0): number => (isWholeNumber(value) ? value : otherwise);

/** Skips the holes of a sparse list, however long it claims to be. */
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? Object.values(value) : []);
