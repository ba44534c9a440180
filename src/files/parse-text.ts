import { pgn } from './formats/pgn.js';
import { tree } from './formats/tree.js';
import type { Game } from './game.js';
import { readText, runAtOnce } from './read.js';

/**
 * Reads transcripts, move lists, PGN, GGF and SGF, for a bundle that has no use for the other formats.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export const parseText = (text: string): Game[] => runAtOnce(readText(text, [pgn, tree]));
