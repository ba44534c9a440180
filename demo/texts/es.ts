// Spanish, model-translated.
import type { Translation } from '../../src/i18n/text.js';
import type { SITE_TEXTS } from './en.js';

export const es: Translation<typeof SITE_TEXTS> = {
  title: 'Reversi',
  arcade: 'Arcade',
  hubTitle: 'Classic Nook: Reversi',
  nookTitle: 'Reversi: Classic Nook',
  arcadeTitle: 'Reversi: Arcade',
  install: 'Instalar',
  installNote: 'Para instalar, toca Compartir y luego Añadir a pantalla de inicio.',
  offline: 'Listo para jugar sin conexión',
  home: 'Inicio de Classic Nook',
  gift: { one: '¡Regalo diario: {count} moneda!', other: '¡Regalo diario: {count} monedas!' },
  solo: 'contra el ordenador',
  duo: 'para dos',
  guidebook: 'Guía',
  guidebookNote: 'en inglés',
  embed: 'Pon Reversi en tu web (en inglés)',
  linkBadMove: 'No se puede abrir la partida del enlace: la jugada {count} no es válida.',
  linkUnfinished: 'No se puede abrir la partida del enlace: no está terminada.',
  linkDuringRound: 'Termina primero esta partida y vuelve a abrir el enlace.',
  linkNoReview: 'No se puede abrir la partida del enlace: el análisis no está disponible aquí.',
};
