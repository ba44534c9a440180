// Comments in curly brackets, and variations in round ones.
import type { GameBuilder } from './builder.js';
import { MAX_NESTING } from './error.js';
import { playMoveText, splitIntoWords } from './moves.js';
import { toHalfWidth } from './typography.js';
import { countSquares, isProse, MAX_LINE_LENGTH, PASS_PATTERN } from './words.js';

/** A comment, closed or not, or a single bracket. */
const BRACKETS = /[{｛][^{｛}｝]*[}｝]?|[(（)）}｝]/g;
const COMMENTS = /[{｛][^}｝]*[}｝]/g;
/** How much text an error quotes beside a bracket. */
const CONTEXT = 24;

const opensVariation = (token: string): boolean => token === '(' || token === '（';
const closesVariation = (token: string): boolean => token === ')' || token === '）';

function nextBracket(text: string, from: number): RegExpExecArray | null {
  BRACKETS.lastIndex = from;
  return BRACKETS.exec(text);
}

export function failAtBracket(builder: GameBuilder, code: 'unclosed' | 'unopened' | 'too-deep', index: number): never {
  const from = code === 'unopened' ? Math.max(index + 1 - CONTEXT, 0) : index;
  const lines = builder.text.slice(from, code === 'unopened' ? index + 1 : index + CONTEXT).split(/[\r\n]/);
  builder.errorIndex = index;
  return builder.fail(code, lines.at(code === 'unopened' ? -1 : 0) ?? '');
}

/** The index past the bracket that closes the one at `start`. */
export function endOfBrackets(builder: GameBuilder, start: number): number {
  let depth = 0;
  for (let match, from = start; (match = nextBracket(builder.text, from));) {
    const { 0: token, index } = match;
    from = index + token.length;
    if (opensVariation(token)) depth++;
    else if (closesVariation(token)) depth--;
    else if (!/^[{｛]/.test(token)) failAtBracket(builder, 'unopened', index);
    // A comment that runs into the next one has lost its closing bracket, and would swallow the moves between.
    else if (!/[}｝]$/.test(token)) failAtBracket(builder, 'unclosed', index);
    if (depth > MAX_NESTING) failAtBracket(builder, 'too-deep', index);
    if (!depth) return from;
  }
  return failAtBracket(builder, 'unclosed', start);
}

/** Whether the round bracket at `start` opens moves. People also put remarks, ratings and "pass" in them. */
function isVariation({ text }: GameBuilder, start: number, allowsProse: boolean): boolean {
  let head = '';
  for (let match, from = start + 1; (match = nextBracket(text, from)); from = match.index + match[0].length) {
    head += ` ${text.slice(from, match.index)}`;
    if (match[0].length === 1 || head.length > MAX_LINE_LENGTH) break;
  }
  const words = splitIntoWords(toHalfWidth(head.slice(0, MAX_LINE_LENGTH)).trim()).filter(
    (word) => !PASS_PATTERN.test(word),
  );
  if (!words.length || (!allowsProse && words.some(isProse))) return false;
  // A stray character in front of moves must not turn them into a remark, as a word such as "or" does.
  if (!/^\p{L}{2}$/u.test(words[0]) && countSquares(head) && !words.some(isProse)) return true;
  return /^\s*\d\d?[.…](?!\d)/.test(head) || /^([a-h]\d|\d[a-h]$|[a-z][1-8]$)/i.test(words[0]);
}

/**
 * Reads the comment or the variation at `start`, with all that is nested in it. Round brackets with no variation in
 * them are a comment if they name a square, and are otherwise skipped.
 *
 * @param allowsProse A word among moves is a mistyped move, and does not make them a remark.
 */
export function readBrackets(builder: GameBuilder, start: number, allowsProse: boolean): void {
  const { text, lastMoveText } = builder;
  let depth = 0;
  for (let match, from = start; (match = nextBracket(text, from));) {
    const { 0: token, index } = match;
    builder.errorIndex = from;
    if (index - from > MAX_LINE_LENGTH) builder.failMove('bad-move', text.slice(from, index));
    if (index > from) playMoveText(builder, toHalfWidth(text.slice(from, index)).trim());
    builder.errorIndex = index;
    from = index + token.length;
    if (closesVariation(token)) {
      builder.endVariation();
      depth--;
    } else if (!opensVariation(token)) builder.comment(token.slice(1, -1));
    else if (isVariation(builder, index, allowsProse) && (builder.step || allowsProse)) {
      if (!builder.step) builder.failMove('bad-move', text.slice(index, index + CONTEXT));
      builder.beginVariation();
      builder.lastMoveText = '';
      depth++;
    } else {
      from = endOfBrackets(builder, index);
      const remark = text.slice(index, from);
      if (countSquares(remark.replace(COMMENTS, ''))) builder.comment(remark);
    }
    if (!depth) break;
  }
  builder.lastMoveText = lastMoveText;
}
