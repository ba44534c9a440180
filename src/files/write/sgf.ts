import { SQUARES, type Side } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { parseResultScore } from '../details.js';
import { ANNOTATION_PROPERTIES, DETAILS_BY_SGF_PROPERTY, GGF_EVENT_PROPERTY } from '../formats/sgf-game.js';
import type { Game } from '../game.js';
import { detailText, type Ply, type PlyList, type PlyNotes } from './plies.js';

/** The marks that SGF has a property for. */
const MARK_PROPERTIES = { CR: 'ring', TR: 'reply', AR: 'arrow', LB: 'label' };

/** Nothing if there is no value. `B[` is escaped too, or the reader would take it for a move in an unclosed value. */
function property(name: string, ...values: string[]): string {
  const written = values.filter(Boolean).map((value) => `[${value.replace(/[\\\]]|(?<=[BW])\[/gi, '\\$&')}]`);
  return written.length ? name + written.join('') : '';
}

const letterOf = (side: Side | null): string => (side === 'white' ? 'W' : 'B');

function detailProperties(game: Game, names: string[]): string {
  return names.map((name) => property(name, detailText(game[DETAILS_BY_SGF_PROPERTY[name]]))).join('');
}

/** Black's lead, and whether the figure only says who won. Empty squares go to the winner, as these formats expect. */
function leadOf({ result }: Game, end: Position): { lead: number; isWinOnly: boolean } | undefined {
  const count = end.count();
  const score = result ? parseResultScore(result) : !end.turn && [count.black, count.white];
  if (!score) return undefined;
  const [black, white] = score;
  return {
    lead: black - white + Math.sign(black - white) * (64 - black - white),
    isWinOnly: !!result && black + white === 1,
  };
}

function noteProperties({ comment, marks }: PlyNotes): string {
  const drawn = Object.entries(MARK_PROPERTIES).map(([name, shape]) => {
    const ofShape = marks.filter((mark) => mark.shape === shape);
    return property(name, ...ofShape.map(({ square, to, label }) => [square, to ?? label].filter(Boolean).join(':')));
  });
  return drawn.join('') + property('C', comment);
}

/** Squares are written as `f5`, the only form that Edax reads. Passes are left out. */
function sgfNodes(plies: Ply[]): string {
  let text = '';
  let closers = '';
  for (const ply of plies) {
    const { side, square, annotation, variations } = ply;
    if (!square) continue;
    const node = `;${letterOf(side)}[${square}]${annotation ? ANNOTATION_PROPERTIES[annotation] : ''}${noteProperties(ply)}`;
    text += variations.length ? `\n(${node}` : node;
    const branches = variations.map(
      (each) => `\n(${each.comment && `;${noteProperties(each)}`}${sgfNodes(each.plies)})`,
    );
    if (variations.length) closers = `)${branches.join('')}${closers}`;
  }
  return text + closers;
}

export function writeSgf(game: Game, line: PlyList): string {
  const { start } = game;
  const { lead, isWinOnly } = leadOf(game, line.end) ?? {};
  const winner = lead && `${lead > 0 ? 'B' : 'W'}+${isWinOnly ? '' : Math.abs(lead)}`;
  const stones = (side: Side): string =>
    property(`A${letterOf(side)}`, ...SQUARES.filter((square) => start.at(square) === side));
  const root = [
    `GM[2]FF[4]CA[UTF-8]SZ[8]${detailProperties(game, ['PB', 'PW', 'EV', 'PC', 'DT'])}`,
    property('RU', game.randomMoves ? 'XOT' : '') + property('RE', String(winner ?? detailText(game.result))),
    `\n${stones('black')}${stones('white')}PL[${letterOf(start.turn)}]${noteProperties(line)}`,
  ];
  return `(;${root.join('')}\n${sgfNodes(line.plies)})\n`;
}

export function writeGgf(game: Game, { plies, end }: PlyList): string {
  const { lead, isWinOnly } = leadOf(game, end) ?? {};
  const result = lead === undefined ? '?' : `${lead < 0 ? '' : '+'}${lead}${isWinOnly ? ':r' : ''}`;
  const rows = String(game.start)
    .replace(/ -/, ' X')
    .replace(/X/g, '*')
    .replace(/(.{8}) ?/g, '$1 ');
  const event = detailText(game.event);
  const players = ['PB', 'PW'].map((name) => detailProperties(game, [name]) || `${name}[?]`).join('');
  const details = `${detailProperties(game, ['PC', 'DT'])}${players}${property('CO', event && GGF_EVENT_PROPERTY + event)}`;
  const moves = plies.map(({ side, square = 'pa' }) => `${letterOf(side)}[${square.toUpperCase()}]`);
  return `(;GM[Othello]${details}RE[${result}]TY[8]BO[8 ${rows}]${moves.join('')};)\n`;
}
