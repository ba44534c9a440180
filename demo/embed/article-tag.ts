import { Position } from '../../src/engine/index.js';
import { formatGame, parseGames, type Game } from '../../src/files/index.js';
import type { Tag } from './snippet.js';

export type ArticleKind = 'diagram' | 'replay' | 'puzzle' | 'daily';

/** What an author typed, each field empty if left alone. */
export interface Draft {
  /** A game or a position, in any form that the readers know. */
  source: string;
  step: string;
  marks: string;
  solution: string;
  caption: string;
  edition: string;
}

/** The first game of the text, as far as the step asked for. */
function shown({ source, step }: Draft): { position: string; lastMove: string } {
  const [{ start, moves }] = parseGames(source);
  const played = step ? moves.slice(0, Number(step)) : moves;
  const position = played.reduce((before, square) => before.play(square), start);
  return { position: String(position), lastMove: played.at(-1) ?? '' };
}

/** The shortest form that keeps all there is: PGN only for names and comments, without the tags that say nothing. */
function notationOf(game: Game): string {
  if (!game.black && !game.white && !game.comments) return formatGame(game, 'transcript');
  return formatGame(game, 'pgn')
    .replace(/^\[(Result .*|\w+ "[?.]+")\]\n/gm, '')
    .replace(/\n+/g, '\n')
    .trim();
}

const unlessStart = (position: string): string => (position === String(Position.start) ? '' : position);

/** The board draws gems unless told otherwise, and the other tags draw discs. */
const only = (edition: string, { edition: chosen }: Draft): string => (chosen === edition ? edition : '');

/** Makes the tag for each kind. Throws a `GameFileError` for a source that cannot be read. */
export const ARTICLE_TAGS: Record<ArticleKind, (draft: Draft) => Tag> = {
  diagram(draft) {
    const { position, lastMove } = shown(draft);
    const attributes = { position: unlessStart(position), 'last-move': lastMove, marks: draft.marks };
    return { name: 'reversi-board', attributes: { edition: only('arcade', draft), ...attributes } };
  },
  replay: (draft) => ({
    name: 'reversi-replay',
    attributes: { edition: only('nook', draft), step: draft.step },
    text: notationOf(parseGames(draft.source)[0]),
  }),
  puzzle: (draft) => ({
    name: 'reversi-puzzle',
    attributes: { edition: only('nook', draft), position: shown(draft).position, solution: draft.solution },
    text: draft.caption,
  }),
  daily: (draft) => ({
    name: 'reversi-puzzle',
    attributes: { edition: only('nook', draft), daily: true },
    text: draft.caption,
  }),
};
