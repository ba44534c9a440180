// React and Vue set properties where HTML sets attributes, so setters convert as attributes do. They never throw: what
// cannot be converted is kept as it came, for its check to refuse.

/** What server rendering writes as the attribute of an object, which follows later as a property. */
const RENDERED_OBJECT = '[object Object]';

/** A framework unsets a property with any of these. */
export const isAbsent = (value: unknown): value is undefined | null | '' =>
  value === undefined || value === null || value === '' || value === RENDERED_OBJECT;

/** Reads a property as a boolean attribute, for which the empty string means on. */
export const isBooleanAttributeOn = (value: unknown): boolean => value === '' || Boolean(value);

export const undefinedIfAbsent = (value: unknown): unknown => (isAbsent(value) ? undefined : value);

function converted(value: unknown, convert: (value: unknown) => unknown): unknown {
  try {
    return isAbsent(value) ? undefined : convert(value);
  } catch {
    return value;
  }
}

export const asText = (value: unknown): unknown => converted(value, String);

export const asNumber = (value: unknown): unknown =>
  converted(value, () => (Number.isNaN(Number(value)) ? value : Number(value)));

export const asJson = (value: unknown): unknown =>
  converted(value, () => (typeof value === 'string' ? JSON.parse(value) : value));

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
        if (value !== RENDERED_OBJECT) values.set(this, read(value));
      },
    });
  };
