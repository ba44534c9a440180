// The syntax that SGF and GGF share: properties, nodes and branches.
import { failAtBracket } from '../brackets.js';
import type { FormatReader, GameBuilder } from '../builder.js';
import { MAX_NESTING } from '../error.js';
import { SgfGame } from './sgf-game.js';

/** A GGF line may begin with a count of its games. */
const OPENS = /[^\S\r\n]{0,99}(\d{1,9} *)?(?=\(\s*;\s*\w+\s*\[)/y;
const TOKEN = /([a-z]{1,20})(?=\s*\[)|\[([^\]\\]*(?:\\[^][^\]\\]*){0,9999})(\]?)|\S/giu;
/** Some sites leave a bracket inside a value unescaped, so that the value runs on past the first to close. */
const REST_OF_VALUE = /(?!\s*([;()[]|[a-z]{1,20}\s*\[))[^[\]\r\n]{0,999}\]/iy;
/** A move inside a value, whose own closing bracket is missing. */
const SWALLOWED_MOVE = /(;\s*|^\S*)[BW]\[[a-h][a-h1-8](\/[^\]]*)?$/i;

/** A round bracket that is still open. */
interface Branch {
  isVariation: boolean;
  /** The step at which its own branches begin, once the first has. */
  forkStep?: number;
}

/** Older SGF spells a name out, as in `PlayerBlack`, and only its capitals count. */
function propertyName(word: string): string {
  if (word.length === 1) return word.toUpperCase();
  if (/^(black|white)$/i.test(word)) return word[0].toUpperCase();
  return word.replace(/[a-z]/g, '') || word.toUpperCase();
}

/** The first branch at a fork continues the line. Each later one is a variation, unless the first had no move. */
function openBranch(builder: GameBuilder, outer?: Branch): Branch {
  const isVariation = !!outer?.forkStep && outer.forkStep <= builder.step;
  if (isVariation) builder.beginVariation(outer.forkStep);
  else if (outer) outer.forkStep = builder.step + 1;
  return { isVariation };
}

function* read(builder: GameBuilder): Iterable<void> {
  builder.end();
  builder.take(OPENS);
  const start = builder.index;
  const game = new SgfGame(builder);
  const branches: Branch[] = [];
  let [name, depth, isSkipped] = ['', 0, false];

  function readToken(token: string, isValue: boolean): void {
    if (isValue) {
      if (token.includes('[', 1) && SWALLOWED_MOVE.test(token.slice(-80, -1).replace(/^\[/, '')))
        builder.fail('unclosed', name + token);
      game.read(
        name,
        token
          .slice(1, -1)
          .replace(/\\(?:\r?\n|([^]))/g, '$1')
          .trim(),
      );
      return;
    }
    if (!'(;)'.includes(token)) builder.failMove('bad-move', token);
    game.endNode();
    name = '';
    if (token === '(') branches.push(openBranch(builder, branches.at(-1)));
    else if (token === ')' && branches.pop()?.isVariation) builder.endVariation();
  }

  for (let match; (match = builder.take(TOKEN));) {
    const [token, word, value, closer] = match;
    builder.errorIndex = match.index;
    if (closer === '') failAtBracket(builder, 'unclosed', match.index);
    const rest = (closer && value.includes('[') && builder.take(REST_OF_VALUE)?.[0]) || '';
    if (token === '(' && ++depth > MAX_NESTING) failAtBracket(builder, 'too-deep', match.index);
    try {
      if (word) name = propertyName(word);
      else if (!isSkipped) readToken(token + rest, !!closer);
    } catch (error) {
      builder.skip(error);
      isSkipped = true;
    }
    if (token === ')' && !--depth) break;
    if (!word) yield;
  }
  if (depth) failAtBracket(builder, 'unclosed', start);
  builder.errorIndex = start;
  if (!isSkipped) game.end();
}

export const sgfReader: FormatReader = { opens: (builder) => builder.peek(OPENS), read };
