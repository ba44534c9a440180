import { beginFromTag } from './board.js';
import { pgn } from './formats/pgn.js';
import { tree } from './formats/tree.js';
import type { Game } from './game.js';
import { isRemark, playWords, wordsOf } from './moves.js';
import { readText, runAtOnce, type LineReader } from './read.js';
import type { Recorder } from './recorder.js';
import { takeLine } from './scan.js';

const POSITION = /^[-xo]{64} [-xo]/i;

/** Takes every line for a part of one game, but for titles and remarks. */
function oneGameReader(recorder: Recorder): LineReader {
  return {
    readLine() {
      const { text, comments } = takeLine(recorder, 'loose');
      const [board = ''] = POSITION.exec(text) ?? [];
      if (board) beginFromTag(recorder, board);
      const moves = text.slice(board.length);
      const words = wordsOf(moves);
      const isTrailing = !recorder.game && recorder.games.length;
      if (!isRemark(moves, words) && (words.length || !isTrailing)) playWords(recorder, words, comments);
    },
  };
}

/**
 * Reads PGN, GGF, SGF, or one game as a transcript or a move list, for a bundle that has no use for more.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export const parseText = (text: string): Game[] => runAtOnce(readText(text, [pgn, tree], oneGameReader));
