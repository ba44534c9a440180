import type { DAILY_TEXTS } from '../en/daily.js';
import type { Translation } from '../text.js';

export const dailyTexts: Translation<typeof DAILY_TEXTS> = {
  dailyTitle: 'Aufgabe des Tages',
  dailyEarlier: 'Frühere Aufgabe',
  dailyAbout: 'Jeden Tag eine neue',
  dailySolved: 'Gelöst',
  dailyTomorrow: 'Morgen eine neue',
  dailyStreak: { one: '{count} Tag in Folge', other: '{count} Tage in Folge' },
  dailyForCoins: { one: 'Selbst gelöst bringt sie {count} Münze.', other: 'Selbst gelöst bringt sie {count} Münzen.' },
  dailyForBoth: {
    one: 'Selbst gelöst: {count} Münze und {day} Tage in Folge.',
    other: 'Selbst gelöst: {count} Münzen und {day} Tage in Folge.',
  },
  dailyForStreak: 'Selbst gelöst ist sie Tag {day} deiner Serie.',
  dailyWon: { one: 'Du gewinnst {count} Münze!', other: 'Du gewinnst {count} Münzen!' },
  dailyKept: {
    one: '{count} Tag geschafft. Morgen wird eine Serie daraus.',
    other: '{count} Tage in Folge. Morgen geht es weiter.',
  },
  dailyShown: 'Mit „Zeig es mir“ zählt sie nicht. Morgen kommt eine neue.',
  dailyNewReady: 'Eine neue Aufgabe wartet.',
  dailyStillKept: { one: 'Deine Serie: {count} Tag.', other: 'Deine Serie: {count} Tage.' },
  dailyKeepTrying: 'Weiter versuchen',
  dailyEndsStreak: {
    one: '„Zeig es mir“ beendet deine Serie von {count} Tag. Drücke zum Bestätigen noch einmal.',
    other: '„Zeig es mir“ beendet deine Serie von {count} Tagen. Drücke zum Bestätigen noch einmal.',
  },
  dailyUnpaid: 'Diese ist nur zum Üben.',
};
