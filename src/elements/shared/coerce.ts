import { isAbsent } from './attributes.js';

/** Passes whatever is assigned to a property through `read`. Goes beneath Lit's `@property`. */
export const coerce =
  (read: (value: unknown) => unknown) =>
  (prototype: object, name: string): void => {
    const values = new WeakMap<object, unknown>();
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: object) {
        return values.get(this) ?? read(undefined);
      },
      set(this: object, value: unknown) {
        values.set(this, read(value));
      },
    });
  };

export const asGiven = (value: unknown): unknown => (isAbsent(value) ? undefined : value);

export const asText = (value: unknown): string | undefined =>
  isAbsent(value) ? undefined : (value as number | string).toString();

/** What is no number is kept as it came, for the error to name. */
export const asNumber = (value: unknown): unknown =>
  isAbsent(value) || Number.isNaN(Number(value)) ? asGiven(value) : Number(value);
