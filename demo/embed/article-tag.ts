import { Position } from '../../src/engine/index.js';
import { GameFileError } from '../../src/files/error.js';
import type { Game } from '../../src/files/game.js';
import { parseArticleGame } from '../../src/files/read-article.js';
import { readGamesFromText } from '../../src/files/read-text.js';
import { formatForArticle } from '../../src/files/write/article.js';
import { runToCompletion } from '../../src/runtime/slices.js';
import type { BoardKind, Draft } from './draft.js';
import type { Tag } from './snippet.js';

export interface TagOptions {
  edition: string;
  /** Called for a source that only the reader of game files takes, which skips what it does not know. */
  onReadAsFile(game: Game): void;
}

/** Reads a text as the tags do, or else as a game file. Throws a `GameFileError`. */
function readSource(source: string, options: TagOptions): Game {
  if (!source.trim()) return { start: Position.start, moves: [] };
  try {
    return parseArticleGame(source);
  } catch (error) {
    if (!(error instanceof GameFileError) || error.code === 'wrong-turn') throw error;
  }
  const [game] = runToCompletion(readGamesFromText(source));
  options.onReadAsFile(game);
  return game;
}

/** The game as far as the step asked for. The opening position needs no attribute. */
function shown({ source, step }: Draft, options: TagOptions): { position: string; lastMove: string } {
  const { start, moves } = readSource(source, options);
  const played = step ? moves.slice(0, Number(step)) : moves;
  const position = String(played.reduce((before, square) => before.play(square), start));
  return { position: position === String(Position.start) ? '' : position, lastMove: played.at(-1) ?? '' };
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The board draws gems unless told otherwise, and the other tags draw discs. */
const only = (edition: string, { edition: chosen }: TagOptions): string => (chosen === edition ? edition : '');

/** Makes the tag for each kind. Moves go in attributes, which neither Markdown nor a blog's typography changes. */
export const ARTICLE_TAGS: Record<BoardKind, (draft: Draft, options: TagOptions) => Tag> = {
  diagram(draft, options) {
    const { position, lastMove } = shown(draft, options);
    const drawn = { 'last-move': lastMove, marks: oneLine(draft.marks), arrows: oneLine(draft.arrows) };
    return { name: 'reversi-board', attributes: { edition: only('arcade', options), position, ...drawn } };
  },
  replay: (draft, options) => ({
    name: 'reversi-replay',
    attributes: {
      edition: only('nook', options),
      step: draft.step,
      game: formatForArticle(readSource(draft.source, options)),
    },
  }),
  puzzle: (draft, options) => ({
    name: 'reversi-puzzle',
    attributes: {
      edition: only('nook', options),
      position: shown(draft, options).position,
      solution: oneLine(draft.solution),
    },
    children: [oneLine(draft.caption)].filter(Boolean),
  }),
  daily: (draft, options) => ({
    name: 'reversi-puzzle',
    attributes: { edition: only('nook', options), daily: true },
    children: [oneLine(draft.caption)].filter(Boolean),
  }),
};

/** One step of a lesson. Each line of its text is a paragraph. */
export function sectionTag({ heading, text }: Draft, board?: Tag): Tag {
  const withText = (name: string, words: string): Tag[] =>
    words.trim() ? [{ name, attributes: {}, children: [oneLine(words)] }] : [];
  const paragraphs = text.split('\n').flatMap((line) => withText('p', line));
  return {
    name: 'section',
    attributes: {},
    children: [...withText('h3', heading), ...paragraphs, ...(board ? [board] : [])],
  };
}
