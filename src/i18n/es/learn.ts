import type { LEARN_TEXTS } from '../en/learn.js';
import type { Translation } from '../text.js';

export const learnTexts: Translation<typeof LEARN_TEXTS> = {
  learnPractise: 'Practicar',
  learnMistakes: '{count} de tus propios errores',
  learnPlay: 'Jugar una partida',
  learnNoneKept: 'Tus errores volverán aquí mañana',
  learnNoneDue: 'Hoy no hay nada que practicar',
  learnHow:
    'El entrenador repasa tus partidas contra el ordenador. Busca un hábito y te devuelve tus errores en días posteriores.',
  habitTitle: 'Tu hábito más caro',
  habitTimes: '{count} veces en tus últimas {games} partidas',
  habitSame: '{count} veces en tus últimas {games} partidas, como antes',
  habitDown: '{count} veces en tus últimas {games} partidas; antes, {before}',
  habitUp: '{count} veces en tus últimas {games} partidas; antes, solo {before}',
};
