import type { GAMES_TEXTS } from '../en/games.js';
import type { Translation } from '../text.js';

export const gamesTexts: Translation<typeof GAMES_TEXTS> = {
  gamesTitle: 'Mijn partijen',
  gamesAbout: 'Kijk terug en leer',
  gamesToReview: { one: '{count} partij voor analyse', other: '{count} partijen voor analyse' },
  gamesLatest: 'Laatste precisie {accuracy}',
  gamesAccuracy: 'Precisie',
  gamesReviewed: { one: '{count} partij geanalyseerd', other: '{count} partijen geanalyseerd' },
  gamesChart: 'Verloop van de precisie: eerste {first}, laatste {last}, beste {best}.',
  gamesNoneReviewed: 'Analyseer een partij tegen de computer en zie hoe goed je speelde, van 0 tot 100.',
  gamesRounds: 'Laatste partijen',
  gamesNone: 'Elke partij die je uitspeelt staat hier klaar voor analyse.',
  gamesWon: 'Gewonnen {first}–{second}',
  gamesLost: 'Verloren {first}–{second}',
  gamesDrawn: 'Gelijk {first}–{second}',
  gamesRubyWon: 'Robijn won {first}–{second}',
  gamesSapphireWon: 'Saffier won {first}–{second}',
  gamesToday: 'Vandaag',
  gamesYesterday: 'Gisteren',
  gamesReview: 'Analyse',
  gamesOpenFile: 'Partijbestand openen',
  gamesOwnBoard: 'Je eigen bord',
  gamesSaveAll: 'Alles opslaan als één PGN-bestand',
  gamesSaved: 'Opgeslagen als {name}.',
};
