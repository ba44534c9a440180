// The lessons' words. They are long, so they are not in the locale scripts: a language is fetched when it is needed.
import type { Text } from '../../../i18n/text.js';
import { ENGLISH } from './en.js';

type English = typeof ENGLISH;

/** A step's title and its text. An exercise also has the words for a right move, in which `{square}` is that move. */
export type StepWords = readonly [title: string, text: string, praise?: string];

type Translated<Words> = Words extends string ? string : { readonly [Key in keyof Words]: Translated<Words[Key]> };

export type AnswerName = keyof English['answers'];
export type MarkName = keyof English['marks'];

/** All of the course's words in one language. */
export interface CourseWords {
  lang: string;
  lessons: Translated<English['lessons']>;
  answers: Record<AnswerName, Text>;
  marks: Record<MarkName, string>;
}

export const TRANSLATIONS: Partial<Record<string, () => Promise<{ words: CourseWords }>>> = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  nl: () => import('./nl.js'),
};

/** English stands in for a language that the course does not have, or that does not arrive. */
export async function loadWords(lang: string): Promise<CourseWords> {
  const loaded = await TRANSLATIONS[lang.split('-')[0]]?.().catch(() => undefined);
  return loaded?.words ?? ENGLISH;
}
