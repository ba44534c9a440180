import type { DAILY_TEXTS } from '../en/daily.js';
import type { Translation } from '../text.js';

export const dailyTexts: Translation<typeof DAILY_TEXTS> = {
  dailyTitle: 'Problema del día',
  dailyEarlier: 'Problema anterior',
  dailyAbout: 'Uno nuevo cada día',
  dailySolved: 'Resuelto',
  dailyTomorrow: 'Mañana, otro',
  dailyStreak: { one: '{count} día seguido', other: '{count} días seguidos' },
  dailyForCoins: {
    one: 'Resuélvelo sin ayuda y gana {count} moneda.',
    other: 'Resuélvelo sin ayuda y gana {count} monedas.',
  },
  dailyForBoth: {
    one: 'Sin ayuda: {count} moneda y {day} días seguidos.',
    other: 'Sin ayuda: {count} monedas y {day} días seguidos.',
  },
  dailyForStreak: 'Resuélvelo sin ayuda: será el día {day} de tu racha.',
  dailyWon: { one: '¡Ganas {count} moneda!', other: '¡Ganas {count} monedas!' },
  dailyKept: {
    one: '{count} día resuelto. Vuelve mañana y haz racha.',
    other: '{count} días seguidos. Vuelve mañana.',
  },
  dailyShown: 'Con «Muéstramela» no cuenta. Mañana habrá otro.',
  dailyNewReady: 'Ya hay uno nuevo.',
  dailyStillKept: { one: 'Tu racha es de {count} día.', other: 'Tu racha es de {count} días.' },
  dailyKeepTrying: 'Seguir probando',
  dailyEndsStreak: {
    one: '«Muéstramela» corta tu racha de {count} día. Pulsa otra vez para confirmar.',
    other: '«Muéstramela» corta tu racha de {count} días. Pulsa otra vez para confirmar.',
  },
  dailyUnpaid: 'Este es solo para practicar.',
};
