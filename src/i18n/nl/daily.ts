import type { DAILY_TEXTS } from '../en/daily.js';
import type { Translation } from '../text.js';

export const dailyTexts: Translation<typeof DAILY_TEXTS> = {
  dailyTitle: 'Puzzel van de dag',
  dailyEarlier: 'Eerdere puzzel',
  dailyAbout: 'Elke dag een nieuwe',
  dailySolved: 'Opgelost',
  dailyTomorrow: 'Morgen een nieuwe',
  dailyStreak: { one: '{count} dag op rij', other: '{count} dagen op rij' },
  dailyForCoins: { one: 'Los hem zelf op voor {count} munt.', other: 'Los hem zelf op voor {count} munten.' },
  dailyForBoth: {
    one: 'Los hem zelf op voor {count} munt en {day} dagen op rij.',
    other: 'Los hem zelf op voor {count} munten en {day} dagen op rij.',
  },
  dailyForStreak: 'Los hem zelf op voor dag {day} van je reeks.',
  dailyWon: { one: 'Je wint {count} munt!', other: 'Je wint {count} munten!' },
  dailyKept: {
    one: '{count} dag opgelost. Kom morgen terug voor een reeks.',
    other: '{count} dagen op rij. Kom morgen terug.',
  },
  dailyShown: 'Met ‘Laat zien’ telt hij niet. Morgen is er een nieuwe.',
  dailyNewReady: 'Er staat een nieuwe klaar.',
  dailyStillKept: { one: 'Je reeks is {count} dag.', other: 'Je reeks is {count} dagen.' },
  dailyKeepTrying: 'Verder proberen',
  dailyEndsStreak: {
    one: '‘Laat zien’ stopt je reeks van {count} dag. Druk nog eens om door te gaan.',
    other: '‘Laat zien’ stopt je reeks van {count} dagen. Druk nog eens om door te gaan.',
  },
  dailyUnpaid: 'Deze is alleen om te oefenen.',
};
