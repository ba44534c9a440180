import { GameFileError } from './error.js';
import { pgn } from './formats/pgn.js';
import { diagram, position } from './formats/position.js';
import { tree } from './formats/tree.js';
import type { Game } from './game.js';
import { readText, runAtOnce } from './read.js';

export function parseGames(text: string): Game[] {
  if (typeof text !== 'string') throw new GameFileError('no-game');
  return runAtOnce(readText(text, [pgn, tree, position, diagram]));
}
