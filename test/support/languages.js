/** The locales that ship. */
export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'nl'];
