import type { REPLAY_TEXTS } from '../en/replay.js';
import type { Translation } from '../text.js';

export const replay: Translation<typeof REPLAY_TEXTS> = {
  replayName: '{black} contra {white}',
  replayIntro: 'Recorre la partida o prueba una jugada en el tablero.',
  replayToMove: 'Juega {name}',
  replayOver: 'Fin de la partida',
  replayWon: 'Ganó {name} {first}–{second}',
  replayDrawn: 'Empate {first}–{second}',
  replayFirst: 'Al inicio',
  replayPrevious: 'Jugada anterior',
  replayNext: 'Siguiente',
  replayLast: 'Al final',
  replayBack: 'Volver a la partida',
  replayMoves: 'Jugadas',
  replayCommented: '{move}, con comentario',
  replayStart: 'El inicio.',
  replayMove: 'Jugada {number}.',
  replayYourLine: 'Tu variante:',
  replayReturned: 'De vuelta en la partida.',
  replayFault: 'No se puede mostrar esta partida.',
};
