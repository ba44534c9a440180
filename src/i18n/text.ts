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

/** Fills a text in, or gives undefined for what is not a text: hosts can pass anything. */
export function formatText(
  text: unknown,
  lang: string,
  values: Record<string, string | number> = {},
): string | undefined {
  const forms = text as Record<string, unknown> | null;
  const form =
    typeof text === 'object'
      ? (forms?.[new Intl.PluralRules(lang).select(Number(values.count))] ?? forms?.other)
      : text;
  if (typeof form !== 'string') return undefined;
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? values[name].toLocaleString(lang) : placeholder,
  );
}
