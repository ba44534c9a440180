import { formatText, type Texts, type Translate } from './text.js';

/** Where a text may come from, besides English. */
export interface TextSources {
  /** The language that the page asks for. */
  lang: string;
  /** The host's replacements. */
  messages?: Partial<Texts>;
  /** The translation into `lang`, if there is one. */
  locale?: Texts;
}

/** `computer.subject` is a form of `computer`. A host that replaces only the plain text replaces its forms too. */
const plainKey = (key: string): string => key.split('.')[0];

/** The one way to find a text: the host's replacement, else the translation, else English. */
export function createTranslator<English extends Texts>(
  english: English,
  sources: () => TextSources,
): Translate<English> {
  return (key, ...[values]) => {
    const { lang, messages, locale } = sources();
    return (
      formatText(messages?.[key], lang, values) ??
      formatText(messages?.[plainKey(key)], lang, values) ??
      formatText(locale?.[key], lang, values) ??
      formatText(english[key], 'en', values) ??
      key
    );
  };
}

/** The language that most of these texts come out in, which is how a screen reader should pronounce them. */
export function languageOf(english: Texts, { lang, messages, locale }: TextSources): string {
  if (locale || lang.startsWith('en-')) return lang;
  const keys = Object.keys(english);
  const replaced = messages ? keys.filter((key) => messages[key] !== undefined) : [];
  return replaced.length > keys.length / 2 ? lang : 'en';
}
