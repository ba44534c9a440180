/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Text = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Texts = Record<string, Text>;

/** Every one of some English texts, in another language. */
export type Translation<English extends Texts> = Record<keyof English, Text>;

type Placeholder<T> = T extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : T extends { other: infer Other }
    ? 'count' | Placeholder<Other>
    : never;

type Values<T> = [Placeholder<T>] extends [never] ? [] : [values: Record<Placeholder<T>, string | number>];

/** Looks a text up and fills it in. The English text decides which values its key needs. */
export type Translate<English extends Texts> = <Key extends keyof English & string>(
  key: Key,
  ...values: Values<English[Key]>
) => string;

/** The shipped languages, which all write a small whole number as JavaScript does. */
const HAS_PLAIN_DIGITS = /^(de|en|es|fr|ja|nl)(-..)?$/;

/** A value as a language writes it. A page's first number formatter takes 20 ms to make, so most numbers go without. */
export const written = (value: string | number, lang: string): string =>
  HAS_PLAIN_DIGITS.test(lang) && /^-?\d{1,3}$/.test(`${value}`) ? `${value}` : value.toLocaleString(lang);

/** Fills a text in, or gives undefined for what is not a text: hosts can pass anything. */
export function format(text: unknown, lang: string, values: Record<string, string | number> = {}): string | undefined {
  const forms = text as Record<string, unknown> | null;
  const form =
    typeof text === 'object'
      ? (forms?.[new Intl.PluralRules(lang).select(Number(values.count))] ?? forms?.other)
      : text;
  if (typeof form !== 'string') return undefined;
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? written(values[name], lang) : placeholder,
  );
}
