import { GameBuilder } from './builder.js';
import { refuseTooManyGames } from './count-games.js';
import { MAX_FILE_LENGTH } from './error.js';
import { diagramReader } from './formats/diagram.js';
import { gridReader } from './formats/grid.js';
import { jsonReader, withPlainQuotes } from './formats/json.js';
import { pgnReader } from './formats/pgn.js';
import { positionReader } from './formats/position.js';
import { sgfReader } from './formats/sgf.js';
import { tableReader } from './formats/table.js';
import { FreeTextReader } from './free-text.js';
import type { GameList } from './game.js';
import { readWithFormats, type ReadSteps } from './read.js';

/** Formats with a more distinctive opening are tried first. */
const FORMATS = [jsonReader, pgnReader, sgfReader, positionReader, gridReader, diagramReader, tableReader];

/** Reads a text in any format, in small steps. It does not load the encoding detector. */
export function* readGamesFromText(text: string): ReadSteps<GameList> {
  if (text.length <= MAX_FILE_LENGTH) yield* refuseTooManyGames(text);
  const builder = new GameBuilder(withPlainQuotes(text));
  return yield* readWithFormats(builder, FORMATS, new FreeTextReader(builder));
}
