import type { GAMES_TEXTS } from '../en/games.js';
import type { Translation } from '../text.js';

export const gamesTexts: Translation<typeof GAMES_TEXTS> = {
  gamesTitle: 'Mes parties',
  gamesAbout: 'Revoir et progresser',
  gamesToReview: { one: '{count} partie à analyser', other: '{count} parties à analyser' },
  gamesLatest: 'Dernière précision {accuracy}',
  gamesAccuracy: 'Précision',
  gamesReviewed: { one: '{count} partie analysée', other: '{count} parties analysées' },
  gamesChart: 'Évolution de la précision\u00a0: première {first}, dernière {last}, meilleure {best}.',
  gamesNoneReviewed: 'Analysez une partie contre l’ordinateur pour voir votre niveau de jeu, de 0 à 100.',
  gamesRounds: 'Dernières parties',
  gamesNone: 'Chaque partie terminée est gardée ici, prête à être analysée.',
  gamesWon: 'Gagnée {first}–{second}',
  gamesLost: 'Perdue {first}–{second}',
  gamesDrawn: 'Nulle {first}–{second}',
  gamesRubyWon: 'Rubis gagne {first}–{second}',
  gamesSapphireWon: 'Saphir gagne {first}–{second}',
  gamesToday: 'Aujourd’hui',
  gamesYesterday: 'Hier',
  gamesReview: 'Analyse',
  gamesOpenFile: 'Ouvrir un fichier de partie',
  gamesOwnBoard: 'Votre plateau',
  gamesSaveAll: 'Tout enregistrer en un fichier PGN',
  gamesSaved: 'Enregistré sous {name}.',
};
