import type { GAMES_TEXTS } from '../en/games.js';
import type { Translation } from '../text.js';

export const gamesTexts: Translation<typeof GAMES_TEXTS> = {
  gamesTitle: 'Meine Spiele',
  gamesAbout: 'Zurückblicken und lernen',
  gamesToReview: { one: '{count} Spiel zur Analyse', other: '{count} Spiele zur Analyse' },
  gamesLatest: 'Letzte Genauigkeit {accuracy}',
  gamesAccuracy: 'Genauigkeit',
  gamesReviewed: { one: '{count} Spiel analysiert', other: '{count} Spiele analysiert' },
  gamesChart: 'Genauigkeit im Verlauf: zuerst {first}, zuletzt {last}, am besten {best}.',
  gamesNoneReviewed: 'Analysiere ein Spiel gegen den Computer und sieh, wie gut du warst: von 0 bis 100.',
  gamesRounds: 'Letzte Spiele',
  gamesNone: 'Jedes beendete Spiel steht hier zur Analyse bereit.',
  gamesWon: 'Gewonnen {first}:{second}',
  gamesLost: 'Verloren {first}:{second}',
  gamesDrawn: 'Remis {first}:{second}',
  gamesRubyWon: 'Rubin gewann {first}:{second}',
  gamesSapphireWon: 'Saphir gewann {first}:{second}',
  gamesToday: 'Heute',
  gamesYesterday: 'Gestern',
  gamesReview: 'Analyse',
  gamesOpenFile: 'Spieldatei öffnen',
  gamesOwnBoard: 'Dein Brett',
  gamesSaveAll: 'Alle als eine PGN-Datei speichern',
  gamesSaved: 'Als {name} gespeichert.',
};
