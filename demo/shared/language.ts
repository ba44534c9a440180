import { fillTexts } from '../texts/index.js';

/** The tags of the files in the site's locales folder, put here by the build. */
declare const LOCALES: string[];

export const LANGUAGES = ['en', ...LOCALES];

export const localeFile = (language: string): string | undefined =>
  language === 'en' ? undefined : `locales/${language}.js`;

export async function loadLocale(language: string): Promise<void> {
  const file = localeFile(language);
  if (file) await import(new URL(`../${file}`, import.meta.url).href);
}

/** Puts the page in the first of the browser's languages that the site has. If that fails to load, English stays. */
export async function followBrowserLanguage(): Promise<void> {
  const language = navigator.languages.map((tag) => tag.split('-')[0]).find((tag) => LANGUAGES.includes(tag)) ?? 'en';
  try {
    await loadLocale(language);
  } catch {
    return;
  }
  document.documentElement.lang = language;
  fillTexts();
}
