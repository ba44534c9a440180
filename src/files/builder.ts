import { type Side, SQUARES } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { GameFileError, type GameFileErrorCode } from './error.js';
import type { Game } from './game.js';
import { stateAfter, indexOfWord, MIRROR_MIN_MOVES, MIRRORED, MIRRORED_START, OPENING, stateOf } from './rules.js';
import { PASS, UNPRINTABLE } from './words.js';

export type Names = Pick<Game, Side>;

const CHESS = /\b[KQRN][a-h]?x?[a-h][1-8]\b|\bO-O\b/;

const cleanText = (text: string): string => text.replace(UNPRINTABLE, '').replace(/\s+/g, ' ').trim();

/** Keeps a player's name, unless it is a file's way to say that there is none. */
export function setName(names: Names, side: Side, value: unknown): void {
  const name = typeof value === 'string' ? cleanText(value.slice(0, 200)).normalize() : '';
  if (/[^-?*]/.test(name)) names[side] = name;
}

/** Collects the games of one text, checks each move against the rules, and knows the place of an error. */
export class GameBuilder {
  readonly games: Game[] = [];
  /** The game being read, if any. */
  game: Game | undefined;
  state = OPENING;
  /** The players of the next game to begin. */
  names: Names = {};
  /** How far the text has been read. */
  index = 0;
  /** Where in the text an error would be reported. */
  errorIndex = 0;
  #lastMover: Side | null = null;
  #pass = '';
  #isStartGiven = false;
  /** A first move that only the mirrored start allows, until enough moves confirm that. */
  #unproven?: { word: string; offset: number };

  constructor(readonly text: string) {}

  /** What a sticky or global pattern finds from the index on. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    return pattern.exec(this.text);
  }

  /** The same, and moves the index past it. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  /** Without a position, the game's first moves say whether the opening position is mirrored. */
  begin(start?: Position): Game {
    this.end();
    this.#isStartGiven = !!start;
    if (start) this.state = stateOf(start);
    this.game = { start: start ?? Position.start, moves: [], ...this.names };
    this.names = {};
    this.games.push(this.game);
    return this.game;
  }

  end(): void {
    this.#refuseUnproven();
    this.game = undefined;
    this.state = OPENING;
    this.#pass = '';
  }

  /** Takes a square or a pass, in any case. `side` is who the file says played it. */
  play(word: string, side?: Side): void {
    const index = indexOfWord(word);
    if (index === undefined) {
      if (!PASS.test(word)) this.failMove('bad-move', word);
      this.#pass = word;
      return;
    }
    const game = this.game ?? this.begin();
    const { moves } = game;
    if (!moves.length && !this.#isStartGiven && stateAfter(MIRRORED, word)) {
      game.start = MIRRORED_START;
      this.state = MIRRORED;
      this.#unproven = { word, offset: this.errorIndex };
    }
    const { turn } = this.state;
    // Only a move after it makes a pass matter: programs pad the end of a game with them.
    if (this.#pass && moves.length && turn !== this.#lastMover) this.failMove('illegal-move', this.#pass);
    if (side && side !== turn) this.failMove('illegal-move', word);
    this.state = stateAfter(this.state, word) ?? this.failMove('illegal-move', word);
    if (moves.push(SQUARES[index]) === MIRROR_MIN_MOVES) this.#unproven = undefined;
    this.#lastMover = turn;
    this.#pass = '';
  }

  /** Adds to what is said of the latest move. */
  comment(text: string): void {
    // PGN's clock times and arrows are for programs.
    const said = cleanText(text.replace(/\[%[^[\]]*\]/g, ''));
    if (!said) return;
    const game = this.game ?? this.begin();
    const comments = (game.comments ??= {});
    const step = game.moves.length;
    comments[step] = step in comments ? `${comments[step]} ${said}` : said;
  }

  fail(code: GameFileErrorCode, value: string, move?: number): never {
    const shown = cleanText(value.trim().slice(0, 80));
    if (!shown) throw new GameFileError('no-game');
    throw new GameFileError(code, shown, this.games.length + (this.game ? 0 : 1), this.#line(), move);
  }

  failMove(code: GameFileErrorCode, word: string): never {
    const move = (this.game?.moves.length ?? 0) + 1;
    // Chess opens with what look like squares, and gives itself away a little later.
    const chess = move <= MIRROR_MIN_MOVES && CHESS.exec(this.text.slice(this.errorIndex, this.errorIndex + 500));
    if (chess) this.fail('other-game', chess[0]);
    if (code === 'illegal-move') this.#refuseUnproven();
    return this.fail(code, word, move);
  }

  #refuseUnproven(): void {
    if (!this.#unproven) return;
    this.errorIndex = this.#unproven.offset;
    this.fail('illegal-move', this.#unproven.word, 1);
  }

  #line(): number | undefined {
    const { text, errorIndex: offset } = this;
    if (!text) return undefined;
    const lineEnd = text.includes('\n') ? '\n' : '\r';
    let line = 1;
    for (let at = text.indexOf(lineEnd); at >= 0 && at < offset; at = text.indexOf(lineEnd, at + 1)) line++;
    return line;
  }
}

/** One way to write games down. */
export interface Format {
  /** Whether this is what stands at the index, which is at the start of a line or just past a game. */
  opens(builder: GameBuilder): unknown;
  /** Reads it and moves the index past. A reader of something long yields often, so that its caller can pause. */
  read(builder: GameBuilder): Iterable<void> | undefined;
}
