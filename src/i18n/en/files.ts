import { FILE_ERROR_TEXTS } from './file-errors.js';

/** Opening and saving game files. */
export const FILE_TEXTS = {
  fileTitle: 'Open or save a game',
  filePaste: 'Paste moves, PGN, GGF, SGF or a position',
  fileRead: 'Review text',
  fileOpen: 'Open file',
  fileFormat: 'Format',
  fileTranscript: 'Moves',
  fileCopy: 'Copy',
  fileSave: 'Save',
  fileCopied: 'Copied.',
  fileNotCopied: 'This page may not copy. Use Save.',
  fileSaved: 'Saved as {name}.',
  fileReading: 'Reading the games…',
  fileCancel: 'Cancel',
  fileCancelled: 'Reading cancelled.',
  fileFind: 'Find by name or number',
  fileMore: 'Search to find the rest.',
  fileNoneFound: 'No game matches.',
  filePlayers: '{black} – {white}',
  filePosition: 'Position',
  fileGame: 'Game, from 1 to {total}',
  fileOpened: 'Opened game {number} of {total}.',
  ...FILE_ERROR_TEXTS,
} as const;
