import { beginFromTag } from './board.js';
import { pgn } from './formats/pgn.js';
import { sgf } from './formats/sgf.js';
import type { Game } from './game.js';
import { isRemark, playWords, wordsOf } from './moves.js';
import { readFormats, runAtOnce, type LineReader } from './read.js';
import type { GameBuilder } from './builder.js';
import { takeLine } from './scan.js';

const POSITION = /^[-xo]{64} [-xo]/i;

/** Takes every line for a part of one game, but for titles and remarks. */
function oneGameReader(builder: GameBuilder): LineReader {
  return {
    readLine() {
      const { text, comments } = takeLine(builder, 'loose');
      const [board = ''] = POSITION.exec(text) ?? [];
      if (board) beginFromTag(builder, board);
      const moves = text.slice(board.length);
      const words = wordsOf(moves);
      const isTrailing = !builder.game && builder.games.length;
      if (!isRemark(moves, words) && (words.length || !isTrailing)) playWords(builder, words, comments);
    },
  };
}

/**
 * Reads PGN, GGF, SGF, or one game as a transcript or a move list, for a bundle that has no use for more.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export const readArticle = (text: string): Game[] => runAtOnce(readFormats(text, [pgn, sgf], oneGameReader));
