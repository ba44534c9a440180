import { quote } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import type { Game } from './game.js';

export type GameFormat = 'transcript' | 'pgn' | 'ggf';

/**
 * Writes a game so that `parseGames` reads it back.
 *
 * @throws RangeError for an illegal move or another format.
 */
export function formatGame({ start, moves }: Game, format: GameFormat): string {
  if (!['transcript', 'pgn', 'ggf'].includes(format)) {
    throw new RangeError(`${quote(format)} is not a format: use transcript, pgn or ggf`);
  }
  const board = String(start);
  const custom = board !== String(Position.start);
  /** Black's moves at the even places and white's at the odd, with "--" for a pass. */
  const plies: string[] = [];
  let end = start;
  for (const move of moves) {
    if (plies.length % 2 !== (end.turn === 'white' ? 1 : 0)) plies.push(plies.length ? '--' : '');
    plies.push(move);
    end = end.play(move);
  }
  const { black, white } = end.count();

  if (format === 'transcript') return `${custom || !moves.length ? board : ''} ${moves.join('')}`.trim();
  if (format === 'pgn') {
    const result = end.turn ? '*' : `${black}-${white}`;
    const tags = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', Black: '?', White: '?', Result: result };
    const head = Object.entries(custom ? { ...tags, FEN: board } : tags).map(
      ([name, value]) => `[${name} "${value}"]\n`,
    );
    const body = plies.map((ply, index) =>
      index % 2 ? ply + (index % 12 === 11 ? '\n' : ' ') : `${index / 2 + 1}.${ply ? ` ${ply}` : '..'} `,
    );
    return `${head.join('')}\n${body.join('')}${result}\n`;
  }
  const result = end.turn ? '?' : `${black < white ? '' : '+'}${black - white}`;
  const rows = board
    .replace(/ -/, ' X')
    .replace(/X/g, '*')
    .replace(/(.{8}) ?/g, '$1 ');
  const body = plies.map((ply, index) => ply && `${'BW'[index % 2]}[${ply.replace('--', 'pa').toUpperCase()}]`);
  return `(;GM[Othello]PB[?]PW[?]RE[${result}]TY[8]BO[8 ${rows}]${body.join('')};)\n`;
}
