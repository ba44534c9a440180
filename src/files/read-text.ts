import { GameBuilder } from './builder.js';
import { refuseTooManyGames } from './count-games.js';
import { MAX_FILE_LENGTH } from './error.js';
import { diagram } from './formats/diagram.js';
import { grid } from './formats/grid.js';
import { json, withPlainQuotes } from './formats/json.js';
import { pgn } from './formats/pgn.js';
import { position } from './formats/position.js';
import { sgf } from './formats/sgf.js';
import { table } from './formats/table.js';
import type { GameList } from './game.js';
import { LooseReader } from './loose.js';
import { readFormats, type ReadSteps } from './read.js';

/** Formats with a more distinctive opening are tried first. */
const FORMATS = [json, pgn, sgf, position, grid, diagram, table];

/** Reads a text in any format, in small steps. It does not load the encoding detector. */
export function* readText(text: string): ReadSteps<GameList> {
  if (text.length <= MAX_FILE_LENGTH) yield* refuseTooManyGames(text);
  const builder = new GameBuilder(withPlainQuotes(text));
  return yield* readFormats(builder, FORMATS, new LooseReader(builder));
}
