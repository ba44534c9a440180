import { grid } from './formats/grid.js';
import { json } from './formats/json.js';
import { pgn } from './formats/pgn.js';
import { diagram, position } from './formats/position.js';
import { sgf } from './formats/sgf.js';
import { table } from './formats/table.js';
import type { Game } from './game.js';
import { LooseReader } from './loose.js';
import { readFormats, type ReadSteps } from './read.js';

/** Formats with a more distinctive opening are tried first. */
const FORMATS = [json, pgn, sgf, position, grid, diagram, table];

/** Reads a text in any format, in small steps. It does not load the encoding detector. */
export const readText = (text: string): ReadSteps<Game[]> =>
  readFormats(text, FORMATS, (builder) => new LooseReader(builder));
