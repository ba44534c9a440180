import type { Localizer } from '../../elements/localizer.js';
import { BOARD_TEXTS } from '../../messages/board.js';
import type { GAME_TEXTS } from '../../messages/game.js';
import { REVIEW_TEXTS } from '../../messages/review.js';
import { format, type Text, type Texts, type Translate } from '../../messages/text.js';
import { de } from './translations/de.js';
import { es } from './translations/es.js';
import { fr } from './translations/fr.js';
import { ja } from './translations/ja.js';
import { nl } from './translations/nl.js';

export type Translation = Record<keyof typeof REVIEW_TEXTS, Text>;
export type ReviewText = Translate<typeof ENGLISH>;

/** Importing these would bundle all of the game's texts. The type keeps them the same. */
const BORROWED: Pick<typeof GAME_TEXTS, 'you' | 'computer' | 'youPassed' | 'theyPassed'> = {
  you: 'You',
  computer: 'Computer',
  youPassed: 'You had no move and passed.',
  theyPassed: '{name} had no move and passed.',
};

export const ENGLISH = { ...BOARD_TEXTS, ...BORROWED, ...REVIEW_TEXTS };

export const TRANSLATIONS: Record<string, Texts | undefined> = { de, es, fr, ja, nl };

/** The localizer's texts, with the coach's own translations ranking just below the host's `messages`. */
export const translator =
  (host: { messages?: Partial<Texts> }, localizer: Localizer<typeof ENGLISH>): ReviewText =>
  (key, ...values) => {
    const { lang, text } = localizer;
    const translated = host.messages?.[key] ?? TRANSLATIONS[lang.split('-')[0]]?.[key];
    return format(translated, lang, values[0]) ?? text(key, ...values);
  };
