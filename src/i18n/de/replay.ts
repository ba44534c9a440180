import type { REPLAY_TEXTS } from '../en/replay.js';
import type { Translation } from '../text.js';

export const replay: Translation<typeof REPLAY_TEXTS> = {
  replayName: '{black} gegen {white}',
  replayIntro: 'Geh die Partie durch oder probiere einen Zug auf dem Brett.',
  replayToMove: '{name} am Zug',
  replayOver: 'Partie zu Ende',
  replayWon: '{name} gewann {first}:{second}',
  replayDrawn: 'Remis {first}:{second}',
  replayFirst: 'Zum Anfang',
  replayPrevious: 'Voriger Zug',
  replayNext: 'Weiter',
  replayLast: 'Zum Ende',
  replayBack: 'Zurück zur Partie',
  replayMoves: 'Züge',
  replayCommented: '{move}, mit Kommentar',
  replayStart: 'Der Anfang.',
  replayMove: 'Zug {number}.',
  replayYourLine: 'Deine Variante:',
  replayReturned: 'Zurück in der Partie.',
  replayFault: 'Diese Partie lässt sich nicht anzeigen.',
};
