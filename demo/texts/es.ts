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
  installNote:
    'Para instalar, toca Compartir y luego Añadir a pantalla de inicio. Para llevarte tus monedas y resultados, elige Guardar copia aquí, en el inicio, y luego Restaurar en la app.',
  offline: 'Listo para jugar sin conexión',
  gift: { one: '¡Regalo diario: {count} moneda!', other: '¡Regalo diario: {count} monedas!' },
  solo: 'contra el ordenador',
  duo: 'para dos',
  puzzle: 'Problema del día',
  puzzleNote: 'uno nuevo cada día',
  guidebook: 'Guía',
  guidebookNote: 'en inglés',
  embed: 'Pon Reversi en tu web (en inglés)',
  backUp: 'Guardar copia',
  restore: 'Restaurar',
  backedUp: 'Tus monedas, resultados y partidas están en el archivo descargado.',
  restored: {
    one: 'Copia restaurada: se ha añadido {count} partida.',
    other: 'Copia restaurada: se han añadido {count} partidas.',
  },
  restoredNone: 'Copia restaurada: todas sus partidas ya estaban aquí.',
  restoredCoins: {
    one: 'Tienes {count} moneda: el mayor de los dos saldos.',
    other: 'Tienes {count} monedas: el mayor de los dos saldos.',
  },
  badBackup: 'Ese archivo no es una copia de Reversi, está dañado o es de una versión más reciente. No se cambió nada.',
  notSaving: 'Este navegador no guarda tu progreso, así que no se puede copiar ni restaurar.',
  linkBadMove: 'No se puede abrir la partida del enlace: la jugada {count} no es válida.',
};
