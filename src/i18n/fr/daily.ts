import type { DAILY_TEXTS } from '../en/daily.js';
import type { Translation } from '../text.js';

export const dailyTexts: Translation<typeof DAILY_TEXTS> = {
  dailyTitle: 'Problème du jour',
  dailyEarlier: 'Problème précédent',
  dailyAbout: 'Un nouveau chaque jour',
  dailySolved: 'Résolu',
  dailyTomorrow: 'Un autre demain',
  dailyStreak: { one: '{count} jour de suite', other: '{count} jours de suite' },
  dailyForCoins: {
    one: 'Résolu sans aide, il rapporte {count} pièce.',
    other: 'Résolu sans aide, il rapporte {count} pièces.',
  },
  dailyForBoth: {
    one: 'Sans aide\u00a0: {count} pièce et {day} jours de suite.',
    other: 'Sans aide\u00a0: {count} pièces et {day} jours de suite.',
  },
  dailyForStreak: 'Résolu sans aide, c’est le jour {day} de votre série.',
  dailyWon: { one: 'Vous gagnez {count} pièce\u00a0!', other: 'Vous gagnez {count} pièces\u00a0!' },
  dailyKept: {
    one: '{count} jour réussi. Revenez demain pour une série.',
    other: '{count} jours de suite. Revenez demain.',
  },
  dailyShown: 'Avec «\u00a0Montrez-moi\u00a0», il ne compte pas. Un autre demain.',
  dailyNewReady: 'Un nouveau vous attend.',
  dailyStillKept: { one: 'Votre série est de {count} jour.', other: 'Votre série est de {count} jours.' },
  dailyKeepTrying: 'Chercher encore',
  dailyEndsStreak: {
    one: '«\u00a0Montrez-moi\u00a0» met fin à votre série de {count} jour. Appuyez encore pour confirmer.',
    other: '«\u00a0Montrez-moi\u00a0» met fin à votre série de {count} jours. Appuyez encore pour confirmer.',
  },
  dailyUnpaid: 'Celui-ci est pour s’entraîner.',
};
