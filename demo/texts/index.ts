import type { Texts } from '../../src/i18n/text.js';
import { createTranslator } from '../../src/i18n/translator.js';
import { de } from './de.js';
import { SITE_TEXTS } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { nl } from './nl.js';

/** The keys whose texts take no values. */
type PlainKey = Exclude<keyof typeof SITE_TEXTS, 'gift' | 'restored' | 'restoredCoins' | 'linkBadMove'>;

export const TRANSLATIONS: Partial<Record<string, Texts>> = { de, es, fr, ja, nl };

/** A text in the page's language. */
export const text = createTranslator(SITE_TEXTS, () => {
  const { lang } = document.documentElement;
  return { lang, locale: TRANSLATIONS[lang] };
});

/** Gives each element with `data-text` the text of that name. */
export function fillTexts(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    element.textContent = text(element.dataset.text as PlainKey);
  }
}
