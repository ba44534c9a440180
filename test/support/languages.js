import assert from 'node:assert/strict';

/** The locales that ship. */
export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'nl'];

const formsOf = (text) => (typeof text === 'string' ? [text] : Object.values(text));
const placeholdersOf = (form) => (form.match(/\{\w*\}/g) ?? []).sort();

/** Fails unless `locale` has every one of the English texts, each with the same placeholders. */
export function assertTranslates(locale, texts) {
  assert.deepEqual(Object.keys(locale).sort(), Object.keys(texts).sort());
  for (const [key, english] of Object.entries(texts)) {
    const expected = placeholdersOf(formsOf(english).at(-1));
    for (const form of formsOf(locale[key])) assert.deepEqual(placeholdersOf(form), expected, key);
  }
}
