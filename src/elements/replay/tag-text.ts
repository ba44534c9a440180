// The game that an author wrote between a replay's tags, after a blog's editor or Markdown has marked it up.
import { GameFileError } from '../../files/error.js';
import { parseArticleGame } from '../../files/read-article.js';

const BLOCKS = /^(p|div|li|pre|tr|h\d)$/;
/** No game has these in it. */
const PAGE_CONTENT = 'h1,h2,h3,h4,img,section,footer,reversi-board,reversi-replay,reversi-puzzle,reversi-lesson';

/** The text inside a node, with a line break wherever the markup has one. */
export function textWithLineBreaks(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  const name = node.nodeName.toLowerCase();
  if (name === 'br') return '\n';
  const text = Array.from(node.childNodes, textWithLineBreaks).join('');
  return BLOCKS.test(name) ? `\n${text}\n` : text;
}

function errorIn(text: string): GameFileError | undefined {
  try {
    parseArticleGame(text);
    return undefined;
  } catch (error) {
    return error instanceof GameFileError ? error : undefined;
  }
}

/** Markdown ends a paragraph at a blank line, and with it a tag inside. The rest of the game is then the next block. */
function isCutShort(tag: Element, text: string): boolean {
  const paragraph = tag.parentElement;
  const next = paragraph?.localName === 'p' && !tag.nextSibling && paragraph.nextElementSibling;
  const rest = next && !next.querySelector(PAGE_CONTENT) ? textWithLineBreaks(next) : '';
  if (!text.trim() || !/[a-h][1-8]|[{}]/i.test(rest)) return false;
  const error = errorIn(`${text}\n${rest}`);
  // That block may itself end inside a comment or a variation.
  return !error || (error.code === 'unclosed' && /^[{(]/.test(error.value ?? ''));
}

/** Or it puts the closing tag inside a later paragraph, where it closes nothing. The tag then holds the rest of the page. */
function runsOn(tag: Element, text: string): boolean {
  if (tag.nextElementSibling || !tag.querySelector(':scope > :is(p, ol)')) return false;
  const error = errorIn(text);
  const isProse = error?.code === 'bad-move' && /^\p{L}+$/u.test(error.value ?? '');
  return isProse || !!tag.querySelector(PAGE_CONTENT);
}

/** If the tag does not end where its game does, the text before the blank line that caused it. */
export function textBeforeBlankLine(tag: Element, text: string): string | undefined {
  if (isCutShort(tag, text)) return text.trim().slice(-24);
  return runsOn(tag, text) ? tag.firstChild?.textContent?.trim().slice(-24) || `<${tag.localName}>` : undefined;
}
