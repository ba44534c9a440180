// Tells a line of moves from the titles and remarks around it, by its words alone.
import { isPlainMoveLine, isSquareWord, splitIntoWords } from './moves.js';
import { MIRRORED_START_STATE, rulesStateAfter, START_STATE } from './rules.js';
import { countSquares, isMovesLabel, isProse, PASS_PATTERN, SIDE_NAME_PATTERN } from './words.js';

export interface LineKind {
  /**
   * - `moves`: the line is there to give moves.
   * - `quote`: moves after a caption or a label, which may be a game or only a mention of one.
   * - `sentence`: moves and then words, as in "c4 was better".
   * - `stray`: no moves, but during a game it would be one gone wrong.
   */
  kind: 'moves' | 'quote' | 'sentence' | 'stray';
  words: string[];
  /** The word after the moves of a sentence. */
  then?: string;
}

const LABEL = /^([^:\d]{1,40}(?: ?\d+)?):\s*(?=\S)/;
const SIDE_KEY = new RegExp(`^(${SIDE_NAME_PATTERN})$`, 'i');
const REMARK_KEY = /not[ea]|omment|remar|merk|best|better|memo|メモ|備考/i;
const NAMED_TRANSCRIPT = /^((?:[a-h][1-8]){2,60})(?:\s\s+|\t)(?!.*\p{L}\d)(?:\P{L}{0,9}\p{L}){3}/iu;
/** More squares than a remark would name. */
export const MIN_SQUARES_IN_GAME = 20;

const isMove = (word: string): boolean => isSquareWord(word) || PASS_PATTERN.test(word);

const opensGame = ([first = '', second = '']: string[]): boolean =>
  [START_STATE, MIRRORED_START_STATE].some((start) => {
    const next = rulesStateAfter(start, first);
    return next && rulesStateAfter(next, second);
  });

/** A line that begins with its moves, and may go on with a name or a remark. */
function readMovesFirst(line: string, words: string[]): LineKind {
  const end = words.findIndex((word) => !isMove(word));
  const tail = words.slice(end);
  const prose = tail.filter(isProse).length;
  const [then] = tail;
  if (end <= 0 || !prose || /^([a-h]{2}|[b-h]|\d\d?|.\d|\d.|.*[a-h]\d)$/i.test(then)) return { kind: 'moves', words };

  const moves = words.slice(0, end);
  const squares = tail.filter(isSquareWord).length;
  const isSetApart = /[a-h]\d[a-h]\d\W|\d(\s\s+|\t|\s[-–—]\s)\p{L}{3}/iu.test(line);
  const isNumbered = /^\d/.test(line);
  const isTypo = /^[a-z]{3}$/.test(tail.join(' '));
  if (squares ? isSetApart && prose > squares : isSetApart) return { kind: 'moves', words: moves };
  if (isTypo || (squares && (prose <= squares || isNumbered || end > 2))) return { kind: 'moves', words };
  if (isNumbered || (end > 2 && !/^\p{Ll}/u.test(then))) return { kind: 'moves', words: moves };
  return { kind: 'sentence', words: moves, then };
}

/** A line with words before its first square. */
function readCaptioned(line: string, words: string[], first: number): LineKind | undefined {
  const { words: moves } = readMovesFirst(line.replace(/^\d/, ''), words.slice(first));
  const isRun = moves.every(isMove);
  const squares = moves.filter(isSquareWord).length;
  if (opensGame(moves) || /([a-h][1-8]){3}/i.test(line) || (isRun && squares >= MIN_SQUARES_IN_GAME)) {
    return { kind: 'quote', words: moves };
  }
  if (first === 1 && /^\d+\. |^\p{Ll}/u.test(line) && words.slice(1).every(isMove)) return { kind: 'stray', words };
  return isRun && first < 3 && squares > 3 ? { kind: 'quote', words: moves } : undefined;
}

/** What a line holds, or nothing if it is a title or a remark. */
export function classifyLine(line: string): LineKind | undefined {
  const label = isPlainMoveLine(line) ? null : LABEL.exec(line);
  if (label) {
    const key = label[1].trim();
    const value = line.slice(label[0].length);
    const reading = REMARK_KEY.test(key) ? undefined : classifyLine(value.replaceAll(':', ' '));
    if (reading?.kind === 'stray' && /^\w?\d?$/.test(value) && !/\d$/.test(key) && !SIDE_KEY.test(key))
      return undefined;
    if (isMovesLabel(key) || SIDE_KEY.test(key)) return reading;
    if (reading?.kind === 'quote' || (reading?.kind === 'moves' && countSquares(reading.words[0]))) {
      return { kind: 'quote', words: reading.words };
    }
    return undefined;
  }

  // A list of openings has each name in a column of its own.
  const [, transcript = line] = NAMED_TRANSCRIPT.exec(line) ?? [];
  const words = splitIntoWords(transcript);
  if (words.length && words.every(isSquareWord)) return { kind: 'moves', words };
  const first = words.findIndex((word) => !isProse(word) && countSquares(word));
  const hasProse = words.some(isProse);
  if (first < 0) {
    const isStray = hasProse ? words.length === 1 && /^\d+\. \p{Ll}/u.test(line) : !/\d{4}|\d\/\d/.test(line);
    return isStray && words.length ? { kind: 'stray', words } : undefined;
  }
  // Names of two letters are no prose, but a transcript after them is still a game.
  const hasInitials = /^\p{Lu}\p{L}?\b.*\s(d3|c4|f5|e6|D3|C4|F5|E6)([a-hA-H][1-8]){2}/u.test(line);
  if (!hasProse && !hasInitials) return { kind: 'moves', words };
  return words.slice(0, first).every(isMove) ? readMovesFirst(line, words) : readCaptioned(line, words, first);
}
