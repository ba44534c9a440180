// The lessons' words. They are long, so they are not in the locale scripts: a language is fetched when it is needed.
import { ENGLISH } from './en.js';
import type { CourseTexts } from './types.js';

export const COURSE_TRANSLATIONS: Partial<Record<string, () => Promise<{ words: CourseTexts }>>> = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  nl: () => import('./nl.js'),
};

/** English stands in for a language that the course does not have, or that does not arrive. */
export async function loadCourseTexts(lang: string): Promise<CourseTexts> {
  const loaded = await COURSE_TRANSLATIONS[lang.split('-')[0]]?.().catch(() => undefined);
  return loaded?.words ?? ENGLISH;
}
