import { beginFromTag } from './board.js';
import { GameFileError, MAX_LENGTH } from './error.js';
import { LineReader } from './lines.js';
import { type Game, Recorder } from './recorder.js';
import { readTree } from './tree.js';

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
  // A PGN tag, a comment, a link, the opening of an SGF or GGF game, or a mark that needs a closer look.
  const tokens =
    /\[(\w+) +"((?:[^"\\\n]|\\.){0,999})" *\]|\{[^}]*\}?|https?:\/\/[^\s)]+|\(\s*;(?=\s*\w+\s*\[)|\/\/|[()\n;#%]/gi;
  let line = '';
  let from = 0;
  let depth = 0;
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

  for (let match; (match = tokens.exec(text)); from = tokens.lastIndex) {
    const [token, name, value] = match;
    if (!depth) line += text.slice(from, match.index);
    if (token[0] === '{') {
      if (!token.endsWith('}')) {
        recorder.offset = match.index;
        recorder.fail('unclosed', '{');
      }
      if (token.includes('\n') && !depth) {
        if (line.trim()) endLine();
        recorder.offset = tokens.lastIndex;
      }
      line += ' ';
    } else if (token[0] === '(' && (depth || token === '(')) depth++;
    else if (depth) {
      if (token === ')' && !--depth) line += ' ';
    } else if (token === '\n') {
      endLine();
      recorder.offset = tokens.lastIndex;
    } else if (name) {
      endLine();
      readTag(name.toLowerCase(), value);
    } else if (token[0] === '(') {
      endLine();
      lines.flush();
      recorder.offset = match.index;
      tokens.lastIndex = readTree(recorder);
    } else if (token.length > 2) line += ` ${transcriptsIn(token)} `;
    else if (token === ')') line += token;
    else {
      // Outside PGN a semicolon may stand between moves, and "#" before a number is no comment.
      const next = text.slice(tokens.lastIndex, tokens.lastIndex + 9);
      const isText =
        token === ';' ? !inPgn() && line.trim() && !/^ *(?!pas)[a-z]{3}/i.test(next) : /^#\d/.test(token + next);
      if (isText) line += token;
      else tokens.lastIndex = text.indexOf('\n', match.index);
    }
  }
  if (depth) recorder.fail('unclosed', '(');
  lines.flush();
  if (!recorder.games.length) throw new GameFileError('no-game');
  return recorder.games;
}
