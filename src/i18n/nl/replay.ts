import type { REPLAY_TEXTS } from '../en/replay.js';
import type { Translation } from '../text.js';

export const replay: Translation<typeof REPLAY_TEXTS> = {
  replayName: '{black} tegen {white}',
  replayIntro: 'Speel de partij na of probeer een zet op het bord.',
  replayToMove: '{name} aan zet',
  replayOver: 'Partij voorbij',
  replayWon: '{name} won met {first}–{second}',
  replayDrawn: 'Gelijkspel {first}–{second}',
  replayFirst: 'Naar het begin',
  replayPrevious: 'Vorige zet',
  replayNext: 'Volgende',
  replayLast: 'Naar het einde',
  replayBack: 'Terug naar de partij',
  replayMoves: 'Zetten',
  replayCommented: '{move}, met commentaar',
  replayStart: 'Het begin.',
  replayMove: 'Zet {number}.',
  replayYourLine: 'Jouw variant:',
  replayReturned: 'Terug in de partij.',
  replayFault: 'Deze partij kan niet worden getoond.',
};
