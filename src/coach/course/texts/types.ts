import type { Text } from '../../../i18n/text.js';
import type { ENGLISH } from './en.js';

type English = typeof ENGLISH;

/** A step's title and its text. An exercise also has the words for a right move, in which `{square}` is that move. */
export type LessonStepTexts = readonly [title: string, text: string, praise?: string];

type Translated<Words> = Words extends string ? string : { readonly [Key in keyof Words]: Translated<Words[Key]> };

export type WrongMoveTextKey = keyof English['answers'];
export type MarkLabelKey = keyof English['marks'];

/** All of the course's words in one language. */
export interface CourseTexts {
  lang: string;
  lessons: Translated<English['lessons']>;
  answers: Record<WrongMoveTextKey, Text>;
  marks: Record<MarkLabelKey, string>;
}
