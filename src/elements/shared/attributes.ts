/** React and Vue set properties where HTML sets attributes, and unset them with any of these. */
export const isAbsent = (value: unknown): value is undefined | null | '' =>
  value === undefined || value === null || value === '';

/** Reads a property as a boolean attribute, for which the empty string means on. */
export const isOn = (value: unknown): boolean => value === '' || Boolean(value);
