import type { REPLAY_TEXTS } from '../en/replay.js';
import type { Translation } from '../text.js';

export const replay: Translation<typeof REPLAY_TEXTS> = {
  replayName: '{black} contre {white}',
  replayIntro: 'Parcourez la partie ou essayez un coup sur le plateau.',
  replayToMove: 'À {name} de jouer',
  replayOver: 'Partie terminée',
  replayWon: '{name} a gagné {first}–{second}',
  replayDrawn: 'Égalité {first}–{second}',
  replayFirst: 'Au début',
  replayPrevious: 'Coup précédent',
  replayNext: 'Suivant',
  replayLast: 'À la fin',
  replayBack: 'Retour à la partie',
  replayMoves: 'Coups',
  replayCommented: '{move}, avec commentaire',
  replayStart: 'Le début.',
  replayMove: 'Coup {number}.',
  replayYourLine: 'Votre variante\u00a0:',
  replayReturned: 'De retour dans la partie.',
  replayFault: 'Cette partie ne peut pas être affichée.',
};
