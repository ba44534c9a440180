import type { FILE_TEXTS } from '../en/files.js';
import type { Translation } from '../text.js';

export const files: Translation<typeof FILE_TEXTS> = {
  fileTitle: 'Spiel öffnen oder speichern',
  filePaste: 'Züge, PGN, GGF, SGF oder eine Stellung einfügen',
  fileRead: 'Text analysieren',
  fileOpen: 'Datei öffnen',
  fileFormat: 'Format',
  fileTranscript: 'Züge',
  fileCopy: 'Kopieren',
  fileSave: 'Speichern',
  fileCopied: 'Kopiert.',
  fileNotCopied: 'Diese Seite darf nicht kopieren. Nutze Speichern.',
  fileGame: 'Spiel, von 1 bis {total}',
  fileOpened: 'Spiel {number} von {total} geöffnet.',
  fileUnreadable: 'Die Datei ließ sich nicht lesen.',
  filePlace: 'Spiel {game}, Zeile {line}:',
  fileNoGame: 'Kein Spiel gefunden. Versuche Züge wie f5d6c3.',
  fileTooLarge: 'Zu groß: höchstens {limit} MB.',
  fileBadMove: 'Zug {move}, {value}, ist kein Feld von a1 bis h8.',
  fileIllegalMove: 'Zug {move}, {value}, ist nicht erlaubt.',
  fileBadPosition: '{value} ist keine Stellung. Nutze 64 Zeichen X, O und -.',
  fileNoTurn: '{value} sagt nicht, wer am Zug ist. Ergänze X oder O.',
  fileBoardSize: '{value} ist kein Brett mit 8 mal 8 Feldern.',
  fileOtherGame: '{value} stammt aus einem anderen Spiel als Reversi.',
  fileUnclosed: '{value} wird nie geschlossen.',
};
