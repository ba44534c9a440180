// The game files of the Fédération Française d'Othello. Their players are numbers into another file, so have no names.
import { GameFileError } from '../error.js';
import type { GameList } from '../game.js';
import type { ReadSteps } from '../read.js';
import { GameBuilder } from '../builder.js';

const HEADER = 16;
const RECORD = 68;
/** The tournament, the players and two scores come before a record's moves. */
const MOVES_AT = 8;

/** The header has a date, a count of games, no count of names, and a board size, which 0 means to be 8. */
export function isWthor(bytes: Uint8Array): boolean {
  const [century, , month, day] = bytes;
  const hasDate = [0, 19, 20].includes(century) && month <= 12 && day <= 31;
  const hasGames = (bytes[4] || bytes[5] || bytes[6]) && !bytes[7] && !bytes[8] && !bytes[9];
  const fits = century > 0 || (bytes.length - HEADER) % RECORD === 0;
  return bytes.length >= HEADER && hasDate && !!hasGames && fits && [0, 8, 10].includes(bytes[12]) && !bytes[13];
}

export function* readWthor(bytes: Uint8Array): ReadSteps<GameList> {
  const builder = new GameBuilder('');
  if (bytes[12] === 10) builder.fail('board-size', '10');
  const count = new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
  const held = Math.floor((bytes.length - HEADER) / RECORD);
  if (held < count) throw new GameFileError('damaged', 'WTHOR', held + 1);
  for (let index = 0; index < count; index++) {
    const start = HEADER + index * RECORD;
    builder.begin();
    // A move is ten times its row and its column. Zeros fill the rest.
    for (const move of bytes.subarray(start + MOVES_AT, start + RECORD)) {
      const column = 'abcdefgh'.charAt((move % 10) - 1);
      if (move) builder.play(column ? `${column}${Math.floor(move / 10)}` : String(move));
    }
    yield index / count;
  }
  return builder.finish();
}
