import type { GAMES_TEXTS } from '../en/games.js';
import type { Translation } from '../text.js';

export const gamesTexts: Translation<typeof GAMES_TEXTS> = {
  gamesTitle: 'Mis partidas',
  gamesAbout: 'Repasa y mejora',
  gamesToReview: { one: '{count} partida por analizar', other: '{count} partidas por analizar' },
  gamesLatest: 'Última precisión {accuracy}',
  gamesAccuracy: 'Precisión',
  gamesReviewed: { one: '{count} partida analizada', other: '{count} partidas analizadas' },
  gamesChart: 'Evolución de la precisión: primera {first}, última {last}, mejor {best}.',
  gamesNoneReviewed: 'Analiza una partida contra el ordenador para ver cómo jugaste, de 0 a 100.',
  gamesRounds: 'Últimas partidas',
  gamesNone: 'Cada partida que termines se guarda aquí, lista para analizar.',
  gamesWon: 'Ganada {first}–{second}',
  gamesLost: 'Perdida {first}–{second}',
  gamesDrawn: 'Empate {first}–{second}',
  gamesRubyWon: 'Ganó Rubí {first}–{second}',
  gamesSapphireWon: 'Ganó Zafiro {first}–{second}',
  gamesToday: 'Hoy',
  gamesYesterday: 'Ayer',
  gamesReview: 'Análisis',
  gamesOpenFile: 'Abrir un archivo de partida',
  gamesOwnBoard: 'Tu tablero',
  gamesSaveAll: 'Guardar todas en un archivo PGN',
  gamesSaved: 'Guardado como {name}.',
};
