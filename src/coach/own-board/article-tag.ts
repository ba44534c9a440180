import { formatForArticle } from '../../files/write/article.js';
import type { Edition } from '../../model/editions.js';
import { replacedMove } from '../../study/tree.js';
import type { VariationExplorer } from './explorer.js';

/** The HTML that shows this board in an article: a replay with all its lines, or a diagram if no move was played. */
export function embedHtmlForBoard({ game, cursor }: VariationExplorer, edition: Edition): string {
  const branch = replacedMove(cursor.node)?.parent ?? cursor.node;
  const [name, attributes] = game.moves.length
    ? ['reversi-replay', { edition, step: String(branch.depth), game: formatForArticle(game) }]
    : ['reversi-board', { edition, position: String(game.start) }];
  // In a document without a window, no tag is upgraded.
  const tag = document.implementation.createHTMLDocument().createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) tag.setAttribute(attribute, value);
  return tag.outerHTML;
}
