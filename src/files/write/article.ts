import { formatGame } from '../format.js';
import { ANNOTATIONS, type Game } from '../game.js';

/** The shortest form that keeps all there is, on one line: a transcript, or PGN without the tags that say nothing. */
export function formatForArticle(game: Game): string {
  if (Object.keys(game).every((name) => name === 'start' || name === 'moves')) return formatGame(game, 'transcript');
  const [head, moves] = formatGame(game, 'pgn').split('\n\n');
  const tags = head
    .split('\n')
    .filter((tag) => !/^\[(\w+ "[?.:]+"|\w+Elo .*)\]$/.test(tag) && (game.result || !tag.startsWith('[Result')));
  const annotated = moves
    .replace(/\S+\n$/, '')
    .replace(/\{[^}]*\}|\s\$(\d)/g, (text, number?: string) => (number ? ANNOTATIONS[+number - 1] : text));
  return [...tags, annotated].join(' ').replace(/\s+/g, ' ').trim();
}
