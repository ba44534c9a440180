import type { FILE_TEXTS } from '../en/files.js';
import type { Translation } from '../text.js';

export const files: Translation<typeof FILE_TEXTS> = {
  fileTitle: 'Spel openen of opslaan',
  filePaste: 'Plak zetten, PGN, GGF, SGF of een stelling',
  fileRead: 'Tekst analyseren',
  fileOpen: 'Bestand openen',
  fileFormat: 'Formaat',
  fileTranscript: 'Zetten',
  fileCopy: 'Kopiëren',
  fileSave: 'Opslaan',
  fileCopied: 'Gekopieerd.',
  fileNotCopied: 'Deze pagina mag niet kopiëren. Kies Opslaan.',
  fileGame: 'Spel, van 1 tot {total}',
  fileOpened: 'Spel {number} van {total} geopend.',
  fileUnreadable: 'Het bestand is niet te lezen.',
  filePlace: 'Spel {game}, regel {line}:',
  fileNoGame: 'Geen spel gevonden. Probeer zetten als f5d6c3.',
  fileTooLarge: 'Te groot: de grens is {limit} MB.',
  fileBadMove: 'zet {move}, {value}, is geen veld van a1 tot h8.',
  fileIllegalMove: 'zet {move}, {value}, mag niet.',
  fileBadPosition: '{value} is geen stelling. Gebruik 64 tekens X, O en -.',
  fileNoTurn: '{value} zegt niet wie aan zet is. Voeg X of O toe.',
  fileBoardSize: '{value} is geen bord van 8 bij 8.',
  fileOtherGame: '{value} komt uit een ander spel dan Reversi.',
  fileUnclosed: '{value} wordt nooit gesloten.',
};
