// SGF and GGF, which share their syntax.
import { SQUARES } from '../../engine/notation.js';
import { beginFrom, beginFromTag } from '../board.js';
import { type Format, type GameBuilder, setName } from '../builder.js';
import { MAX_ASIDE } from '../scan.js';
import { sideOf } from '../words.js';

/** A GGF line may begin with a count of its games. */
const OPENS = /[^\S\r\n]{0,99}(\d{1,9} *)?(?=\(\s*;\s*\w+\s*\[)/y;
const TOKEN = /([a-z]{1,20})(?=\s*\[)|\[([^\]\\]*(?:\\[^][^\]\\]*){0,9999})(\]?)|\S/giu;
/** Some sites leave a bracket inside a value unescaped, so that the value runs on past the first to close. */
const REST_OF_VALUE = /(?!\s*([;()[]|[a-z]{1,20}\s*\[))[^[\]\r\n]{0,999}\]/iy;

/** SGF's own dialect writes the row as a letter too: `fe` is f5. */
const toSquare = (point: string): string =>
  point.replace(/^([a-h])([a-h])$/i, (_, column: string, row: string) => `${column}${parseInt(row, 18) - 9}`);

/** Takes the properties of one game's main line, in order. */
class SgfGame {
  readonly #builder: GameBuilder;
  #turn = '';
  #stones?: string[];
  /** A node's comment may stand before its move, and the first may stand before the set-up. */
  #comment = '';
  #opening = '';
  #hasNodeMoved = false;

  constructor(builder: GameBuilder) {
    this.#builder = builder;
  }

  read(name: string, value: string): void {
    const builder = this.#builder;
    // A GGF type with an "a" is played to lose.
    const isOtherType = name === 'TY' && /^[skrbw\d]*a[skrbw\d]*$|anti/i.test(value.slice(0, 20));
    if (name === 'B' || name === 'W') this.#move(name, value);
    else if (isOtherType || (name === 'GM' && !/^(2$|othello|reversi)/i.test(value))) {
      builder.fail('other-game', `${name}[${value}]`);
    } else if (name === 'SZ' || name === 'BO') {
      const size = parseInt(value);
      if (size !== 8 || /:[^8]/.test(value)) builder.fail('board-size', `${size || value || name}`);
      if (name === 'BO' && builder.game) builder.fail('bad-position', `${name}[${value}]`);
      if (name === 'BO') beginFromTag(builder, value.slice(1));
    } else if (name === 'PL') this.#turn = value;
    else if (name === 'PB' || name === 'PW') setName(builder.game ?? builder.names, sideOf(name[1]), value);
    else if (name === 'C' || name === 'GC') this.#comment += ` ${value}`;
    else if (/^A[BWE]$/.test(name)) this.#setUp(name, value);
  }

  endNode(): void {
    if (!this.#builder.game) this.#opening += this.#comment;
    else if (this.#comment) this.#builder.comment(this.#comment);
    this.#comment = '';
    this.#hasNodeMoved = false;
  }

  end(): void {
    this.endNode();
    this.#begin('B');
    this.#builder.end();
  }

  #begin(firstMover: string): void {
    const builder = this.#builder;
    if (builder.game) return;
    if (this.#stones) beginFrom(builder, this.#stones.join(''), this.#turn || firstMover);
    else builder.begin();
    builder.comment(this.#opening);
  }

  #move(name: string, value: string): void {
    // GGF has one node for all its moves, and adds a score and a time after slashes.
    if (this.#hasNodeMoved) this.endNode();
    this.#begin(name);
    this.#builder.play(toSquare(value.split('/', 1)[0].replace(/^(tt|-|)$/, '--')), name === 'B' ? 'black' : 'white');
    this.#hasNodeMoved = true;
  }

  #setUp(name: string, points: string): void {
    const [from, to = from] = points.toLowerCase().split(':').map(toSquare);
    if (this.#builder.game || !/^([a-h][1-8]){2}$/.test(from + to)) {
      this.#builder.fail('bad-position', `${name}[${points}]`);
    }
    const mark = name[1].replace('E', '-');
    this.#stones = SQUARES.map(([column, row], index) =>
      column >= from[0] && column <= to[0] && row >= from[1] && row <= to[1] ? mark : (this.#stones?.[index] ?? '-'),
    );
  }
}

function* read(builder: GameBuilder): Iterable<void> {
  builder.end();
  builder.take(OPENS);
  const start = builder.index;
  const game = new SgfGame(builder);
  let depth = 0;
  let isMainLine = true;
  let name = '';
  for (let match; (match = builder.take(TOKEN));) {
    const [token, word, value, closer] = match;
    builder.errorIndex = match.index;
    if (closer === '' || token.length > MAX_ASIDE) builder.fail('unclosed', '[');
    const rest = (closer && value.includes('[') && builder.take(REST_OF_VALUE)?.[0]) || '';
    if (token === '(') depth++;
    else if (token === ')') {
      // The first branch is the main line, so it ends with the first bracket to close.
      isMainLine = false;
      if (!--depth) break;
    } else if (isMainLine) {
      if (word) name = word.toUpperCase();
      else if (token === ';') game.endNode();
      else if (closer)
        game.read(
          name,
          (token + rest)
            .slice(1, -1)
            .replace(/\\(?:\r?\n|([^]))/g, '$1')
            .trim(),
        );
      else builder.failMove('bad-move', token);
    }
    if (!word) yield;
  }
  builder.errorIndex = start;
  if (depth) builder.fail('unclosed', '(');
  game.end();
}

export const sgf: Format = { opens: (builder) => builder.peek(OPENS), read };
