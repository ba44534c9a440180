import { Position } from '../../engine/position.js';
import { parseResultScore } from '../details.js';
import { ANNOTATIONS, type Game } from '../game.js';
import { detailText, type PlyList } from './plies.js';

const LINE_LENGTH = 79;

/** PGN has no way to put a curly bracket in a comment. */
const commentTokens = (comment: string): string[] =>
  comment ? [`{${comment.replace(/[{｛]/g, '(').replace(/[}｝]/g, ')')}}`] : [];

/** @param first The number of the first ply, from 0. Black's are even. */
function tokensOf({ plies, comment }: PlyList, first: number): string[] {
  let needsNumber = true;
  const tokens = plies.flatMap(({ side, square = '--', annotation, comment: said, variations }, index) => {
    const ply = first + index;
    const number = side === 'black' ? `${ply / 2 + 1}. ` : needsNumber ? `${(ply + 1) / 2}... ` : '';
    const after = [
      // NBoard would skip a move with "?" attached to it.
      ...(annotation ? [`$${ANNOTATIONS.indexOf(annotation) + 1}`] : []),
      ...commentTokens(said),
      ...variations.flatMap((variation) => {
        const inner = tokensOf(variation, ply);
        return inner.map((token, at) => `${at ? '' : '('}${token}${at === inner.length - 1 ? ')' : ''}`);
      }),
    ];
    needsNumber = after.length > 0;
    return [number + square, ...after];
  });
  return [...commentTokens(comment), ...tokens];
}

function wrap(tokens: string[]): string {
  const lines: string[] = [];
  for (const token of tokens) {
    const last = lines.at(-1);
    if (last && last.length + token.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${token}`;
    else lines.push(token);
  }
  return lines.join('\n');
}

export function writePgn(game: Game, line: PlyList): string {
  const { black, white } = line.end.count();
  const result = detailText(game.result) || (line.end.turn ? '*' : `${black}-${white}`);
  const board = String(game.start);
  const tags = {
    Event: detailText(game.event) || '?',
    Site: detailText(game.place) || '?',
    Date: detailText(game.date) || '????.??.??',
    Round: '?',
    Black: detailText(game.black) || '?',
    White: detailText(game.white) || '?',
    Result: result,
    // NBoard refuses a game without these three, or with ratings that are not numbers.
    Time: '??:??:??',
    BlackElo: '0',
    WhiteElo: '0',
    ...(game.randomMoves && { Variant: 'XOT' }),
    ...((board !== String(Position.start) || !game.moves.length) && { FEN: board }),
  };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`);
  const ending = parseResultScore(result) ? result.replaceAll(' ', '') : '*';
  return `${head.join('')}\n${wrap([...tokensOf(line, game.start.turn === 'white' ? 1 : 0), ending])}\n`;
}
