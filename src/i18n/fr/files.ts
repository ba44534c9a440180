import type { FILE_TEXTS } from '../en/files.js';
import type { Translation } from '../text.js';

export const files: Translation<typeof FILE_TEXTS> = {
  fileTitle: 'Ouvrir ou enregistrer',
  filePaste: 'Collez des coups, du PGN, GGF, SGF ou une position',
  fileRead: 'Analyser le texte',
  fileOpen: 'Ouvrir un fichier',
  fileFormat: 'Format',
  fileTranscript: 'Coups',
  fileCopy: 'Copier',
  fileSave: 'Enregistrer',
  fileCopied: 'Copié.',
  fileNotCopied: 'Cette page ne peut pas copier. Enregistrez.',
  fileGame: 'Partie, de 1 à {total}',
  fileOpened: 'Partie {number} sur {total} ouverte.',
  fileUnreadable: 'Impossible de lire le fichier.',
  filePlace: 'Partie {game}, ligne {line}\u00a0:',
  fileNoGame: 'Aucune partie trouvée. Essayez des coups comme f5d6c3.',
  fileTooLarge: 'Trop grand\u00a0: la limite est de {limit} Mo.',
  fileBadMove: 'le coup {move}, {value}, n’est pas une case de a1 à h8.',
  fileIllegalMove: 'le coup {move}, {value}, n’est pas permis.',
  fileBadPosition: '{value} n’est pas une position. Il faut 64 signes X, O et -.',
  fileNoTurn: '{value} ne dit pas qui joue. Ajoutez X ou O.',
  fileBoardSize: '{value} n’est pas un plateau de 8 sur 8.',
  fileOtherGame: '{value} vient d’un autre jeu que Reversi.',
  fileUnclosed: '{value} n’est jamais refermé.',
};
