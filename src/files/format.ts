import { quote, type Side } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import type { Game } from './game.js';

export type GameFormat = 'transcript' | 'pgn' | 'ggf';

/** A move, or a pass, which has no square. */
interface Ply {
  side: Side;
  square?: string;
  comment?: string;
}

/** A game as the writers need it. */
interface Played {
  game: Game;
  plies: Ply[];
  end: Position;
  /** The start, unless it is the opening position. */
  board?: string;
}

const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim();
const nameIn = (game: Game, side: Side): string => oneLine(game[side]).slice(0, 200) || '?';

function play(game: Game): Played {
  const plies: Ply[] = [];
  let end = game.start;
  game.moves.forEach((square, index) => {
    const side = end.turn ?? 'black';
    if (plies.at(-1)?.side === side) plies.push({ side: side === 'black' ? 'white' : 'black' });
    plies.push({ side, square, comment: game.comments?.[index + 1] });
    end = end.play(square);
  });
  const board = String(game.start);
  return { game, plies, end, board: board === String(Position.start) ? undefined : board };
}

function writeTranscript({ game: { start, moves }, board }: Played): string {
  return moves.length ? `${board ?? ''} ${moves.join('')}`.trim() : String(start);
}

/** PGN has no way to put a closing brace in a comment. */
const inBraces = (comment?: string): string =>
  oneLine(comment) && `{${oneLine(comment).replace(/[{｛]/g, '(').replace(/[}｝]/g, ')')}} `;

function writePgn({ game, plies, end, board }: Played): string {
  const { black, white } = end.count();
  const result = end.turn ? '*' : `${black}-${white}`;
  const tags = {
    ...{ Event: '?', Site: '?', Date: '????.??.??', Round: '?' },
    ...{ Black: nameIn(game, 'black'), White: nameIn(game, 'white'), Result: result },
    ...(board && { FEN: board }),
  };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`);
  const skipped = plies.at(0)?.side === 'white' ? 1 : 0;
  const body = plies.map(({ side, square = '--', comment }, index) => {
    const place = index + skipped;
    const number = side === 'black' ? `${place / 2 + 1}. ` : index ? '' : '1... ';
    return `${number}${square} ${inBraces(comment)}`.replace(/ $/, place % 12 === 11 ? '\n' : ' ');
  });
  return `${head.join('')}\n${inBraces(game.comments?.[0])}${body.join('')}${result}\n`;
}

function writeGgf({ game, plies, end }: Played): string {
  const { black, white } = end.count();
  // GGF's readers expect the empty squares to go to the winner.
  const margin = black - white + Math.sign(black - white) * (64 - black - white);
  const result = end.turn ? '?' : `${margin < 0 ? '' : '+'}${margin}`;
  const rows = String(game.start)
    .replace(/ -/, ' X')
    .replace(/X/g, '*')
    .replace(/(.{8}) ?/g, '$1 ');
  // GGF has no escapes.
  const [blackName, whiteName] = (['black', 'white'] as const).map((side) =>
    nameIn(game, side).replaceAll('[', '(').replaceAll(']', ')').replaceAll('\\', '/'),
  );
  const body = plies.map(({ side, square = 'pa' }) => `${side === 'black' ? 'B' : 'W'}[${square.toUpperCase()}]`);
  return `(;GM[Othello]PB[${blackName}]PW[${whiteName}]RE[${result}]TY[8]BO[8 ${rows}]${body.join('')};)\n`;
}

const WRITERS = { transcript: writeTranscript, pgn: writePgn, ggf: writeGgf };

/**
 * Writes a game so that `parseGames` reads it back. PGN keeps its names and comments, and GGF its names.
 *
 * @throws RangeError for an illegal move or another format.
 */
export function formatGame(game: Game, format: GameFormat): string {
  if (!Object.hasOwn(WRITERS, format)) {
    throw new RangeError(`${quote(format)} is not a format: use transcript, pgn or ggf`);
  }
  return WRITERS[format](play(game));
}
