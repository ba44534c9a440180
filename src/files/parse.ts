import { beginFromTag } from './board.js';
import { GameFileError, MAX_LENGTH } from './error.js';
import { LineReader } from './lines.js';
import { type Game, Recorder } from './recorder.js';
import { readTree } from './tree.js';

const MAX_LINE = 10_000;
/** A space, a comment's mark, and a word that is no move. */
const REMARK = /^\s[;#%/]+ *(?!pas)[a-z]{3}/i;

/** The parts of a link that open like a transcript. */
const transcriptsIn = (link: string): string =>
  link
    .replace(/%2[0c]|\+/gi, ' ')
    .split(/[/?&=#]/)
    .filter((part) => /^(d3|c4|f5|e6)(\W?[a-h][1-8]|$)/i.test(part))
    .join(' ');

/**
 * Reads every game in a text: transcripts, move lists, PGN, GGF, SGF and positions.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export function parseGames(text: string): Game[] {
  if (typeof text !== 'string') throw new GameFileError('no-game');
  if (text.length > MAX_LENGTH) throw new GameFileError('too-large');
  // Full-width letters and digits, and other spaces, become plain ones.
  text = `${text.replace(/[！-～\xa0\u3000]+/g, (wide) => wide.normalize('NFKC')).replace(/\r\n?/g, '\n')}\n`;
  const recorder = new Recorder(text);
  const lines = new LineReader(recorder);
  // A PGN tag, a link, the end of a line, or what opens an SGF or GGF game, a variation or a comment.
  const tokens = /\[(\w+) +"((?:[^"\\\n]|\\.){0,999})" *\]|https?:\/\/\S+|\(\s*;(?=\s*\w+\s*\[)|\/\/|[({\n;#%]/gi;
  let line = '';
  /** The latest game that PGN tags began, and whether they named its event: a second event is another game. */
  let tagged: Game | undefined;
  let hasEvent = false;
  const inPgn = (): boolean => !!tagged && tagged === recorder.game;

  function endLine(): void {
    lines.read(line);
    line = '';
  }

  function readTag(name: string, value: string): void {
    lines.flush();
    if (!inPgn() || tagged?.moves.length || (name === 'event' && hasEvent)) {
      tagged = recorder.begin();
      hasEvent = false;
    }
    hasEvent ||= name === 'event';
    if (name.endsWith('size') && parseInt(value) !== 8) recorder.fail('board-size', value);
    if (name === 'fen') {
      recorder.games.pop();
      recorder.end();
      beginFromTag(recorder, value);
      tagged = recorder.game;
    }
  }

  /** Outside PGN the same marks also stand between moves, and "#1" is a number. */
  function opensComment(index: number): boolean {
    if (text[index] === ';' && inPgn()) return true;
    return line.trim() ? REMARK.test(text.slice(index - 1, index + 9)) : !/#\d/.test(text.slice(index, index + 2));
  }

  /** Gives the offset after the comment or variation that opens at `start`. */
  function skip(start: number): number {
    const brackets = /\{[^}]*\}?|[()]/g;
    brackets.lastIndex = start;
    for (let depth = 0, match; (match = brackets.exec(text)) && brackets.lastIndex < text.length;) {
      if (match[0] === '(') depth++;
      if (match[0] === ')') depth--;
      if (!depth) return brackets.lastIndex;
    }
    recorder.offset = start;
    return recorder.fail('unclosed', text[start]);
  }

  for (let match, from = 0; (match = tokens.exec(text)); from = tokens.lastIndex) {
    const [token, name, value] = match;
    const { index } = match;
    line += text.slice(from, index);
    // No game needs so long a line, and patterns would be slow on it.
    if (line.length > MAX_LINE) recorder.failMove('bad-move', line);
    if (token === '\n') {
      endLine();
      recorder.offset = index + 1;
    } else if (token === '(' || token === '{') {
      tokens.lastIndex = skip(index);
      if (text.slice(index, tokens.lastIndex).includes('\n')) {
        if (line.trim()) endLine();
        recorder.offset = tokens.lastIndex;
      }
      line += ' ';
    } else if (name) {
      endLine();
      readTag(name.toLowerCase(), value);
    } else if (token.startsWith('(')) {
      endLine();
      lines.flush();
      recorder.offset = index;
      tokens.lastIndex = readTree(recorder);
    } else if (token.length > 2) line += ` ${transcriptsIn(token)} `;
    else if (opensComment(index)) tokens.lastIndex = text.indexOf('\n', index);
    else line += token;
  }
  lines.flush();
  if (!recorder.games.length) throw new GameFileError('no-game');
  return recorder.games;
}
