import type { FILE_TEXTS } from '../en/files.js';
import type { Translation } from '../text.js';

export const files: Translation<typeof FILE_TEXTS> = {
  fileTitle: 'Abrir o guardar',
  filePaste: 'Pega jugadas, PGN, GGF, SGF o una posición',
  fileRead: 'Analizar texto',
  fileOpen: 'Abrir archivo',
  fileFormat: 'Formato',
  fileTranscript: 'Jugadas',
  fileCopy: 'Copiar',
  fileSave: 'Guardar',
  fileCopied: 'Copiado.',
  fileNotCopied: 'Esta página no puede copiar. Usa Guardar.',
  fileGame: 'Partida, de 1 a {total}',
  fileOpened: 'Partida {number} de {total} abierta.',
  fileUnreadable: 'No se pudo leer el archivo.',
  filePlace: 'Partida {game}, línea {line}:',
  fileNoGame: 'No hay ninguna partida. Prueba jugadas como f5d6c3.',
  fileTooLarge: 'Demasiado grande: el límite es {limit} MB.',
  fileBadMove: 'la jugada {move}, {value}, no es una casilla de a1 a h8.',
  fileIllegalMove: 'la jugada {move}, {value}, no es legal.',
  fileBadPosition: '{value} no es una posición. Usa 64 signos X, O y -.',
  fileNoTurn: '{value} no dice quién juega. Añade X u O.',
  fileBoardSize: '{value} no es un tablero de 8 por 8.',
  fileOtherGame: '{value} es de otro juego, no de Reversi.',
  fileUnclosed: '{value} no se cierra.',
};
