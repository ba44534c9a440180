import type { Side } from '../engine/notation.js';
import { beginsGame, freshRun, Gap, LOOKAHEAD, type MoveLine, runFrom } from './boundary.js';
import { classify, WHOLE_GAME } from './classify.js';
import { playWords } from './moves.js';
import type { LineReader } from './read.js';
import { type GameBuilder, setName } from './builder.js';
import { stateAfter, OPENING } from './rules.js';
import { type Comment, takeLine } from './scan.js';
import { SIDE, sideOf } from './words.js';

/** "Black: Ann", up to the other side's name if that shares the line. */
const NAMES = new RegExp(
  String.raw`(?:^|[\s,;])(${SIDE})(?: player| name)? ?:\s*(.{1,200}?)(?=[\s,;]{1,9}(?:${SIDE}) ?:|$)`,
  'gi',
);
/** A count of pieces, a move, or a typo of one. */
const NOT_A_NAME = /^(\d+\b|[a-z]{1,2}$|[a-zA-Z]\d\d?\b|([a-hA-H][1-8]){2}|\P{L}*$|[pP](ass|ASS|[AS])\b|パス)/u;
const COUNTS = new RegExp(String.raw`^(\W*(${SIDE}) ?: ?\d+\b)+\W*$`, 'i');
const BOARD = /[-.][xo*]+[-xo*.]{14}|[-xo*.]{14}[xo*][-.]/i;

/** Reads what no other format takes: transcripts and move lists, among titles, names and remarks. */
export class LooseReader implements LineReader {
  readonly #builder: GameBuilder;
  /** Lines of moves, buffered until those after them show which game they belong to. */
  readonly #lines: MoveLine[] = [];
  /** Moves that were only mentioned. They are the games of a text that has no others. */
  readonly #quotes: MoveLine[] = [];
  #comments: Comment[] = [];
  #gap = Gap.none;
  #hasBlank = false;
  /** The widest gap inside the game being read. */
  #crossed = Gap.none;
  #isCaptioned = false;

  constructor(builder: GameBuilder) {
    this.#builder = builder;
  }

  readLine(): void {
    const builder = this.#builder;
    const offset = builder.index;
    const { text, comments } = takeLine(builder, 'loose');
    if (!text) {
      this.#readEmpty(comments);
      return;
    }
    if (text.includes(':') && (COUNTS.test(text) || this.#readNames(text))) return;
    if (BOARD.test(text) && /x|\*/i.test(text) && /o[-xo*.]{3}/i.test(text)) {
      this.flush();
      builder.end();
      builder.errorIndex = offset;
      builder.fail('bad-position', text);
    }
    const reading = classify(text);
    if (!reading) {
      this.#gap = Math.max(this.#gap, /^\p{L}+ ?#?\d+\b/u.test(text) ? Gap.heading : Gap.remark);
      return;
    }
    let gap = reading.kind === 'quote' ? Math.max(this.#gap, Gap.remark) : this.#gap;
    if (/^\d+\W/.test(text) && reading.kind === 'moves')
      gap = /^0*1(?!\d|\.\.|…)/.test(text) ? Gap.heading : Gap.numbered;
    this.#add({ ...reading, gap, offset, comments: [...this.#comments, ...comments] });
    this.#comments = [];
    this.#gap = Gap.none;
    this.#hasBlank = false;
  }

  /** Plays the buffered lines, before something of another format. */
  flush(): void {
    while (this.#lines.length) this.#playNextLine();
  }

  /** Ends the text. It yields often, so that its caller can pause. */
  *finish(): Iterable<void> {
    const builder = this.#builder;
    this.flush();
    for (const quote of builder.games.length ? [] : this.#quotes) {
      this.#add({ ...quote, kind: 'moves' });
      yield;
    }
    this.flush();
    if (builder.game) playWords(builder, [], this.#comments);
    const last = builder.games.at(-1);
    if (last && !last.black && !last.white) Object.assign(last, builder.names);
  }

  #readEmpty(comments: Comment[]): void {
    if (!comments.length) {
      if (this.#gap < Gap.blanks) this.#gap++;
      this.#hasBlank = true;
    }
    const last = this.#gap ? undefined : this.#lines.at(-1);
    for (const { text } of comments) {
      if (last) last.comments.push({ place: Infinity, text });
      else this.#comments.push({ place: 0, text });
    }
  }

  /** Names right under a game that has none are its own. Any others head the next game. */
  #readNames(line: string): boolean {
    const fields = [...line.matchAll(NAMES)].map(([, side, name]): [Side, string] => [sideOf(side), name]);
    if (!fields.length || fields.some(([, name]) => NOT_A_NAME.test(name) || /([a-h][1-8] ?){3}/i.test(name)))
      return false;
    this.flush();
    const { game, names } = this.#builder;
    const isUnder = game && !this.#hasBlank && !names.black && !names.white;
    for (const [side, name] of fields) setName(isUnder && !game[side] ? game : names, side, name);
    this.#gap = Gap.heading;
    return true;
  }

  #add(line: MoveLine): void {
    if (this.#lines.push(line) > LOOKAHEAD) this.#playNextLine();
  }

  #playNextLine(): void {
    const builder = this.#builder;
    const lines = this.#lines;
    const [line] = lines;
    const { game, state } = builder;
    const isInPlay = game?.moves.length && state.turn;
    builder.errorIndex = line.offset;
    if (line.kind === 'moves') {
      // Moves under a board are played on it, if they can be.
      const crossed = game?.moves.length ? this.#crossed : Gap.none;
      const isOnBoard = game && !game.moves.length && runFrom(state, lines).moves >= freshRun(lines).moves;
      if (!game || (!isOnBoard && beginsGame(lines, state, crossed))) this.#begin(line);
      else this.#crossed = game.moves.length ? Math.max(crossed, line.gap) : Gap.none;
      playWords(builder, line.words, line.comments);
    } else if (line.kind === 'stray') {
      // Before a game it is a title, unless the game lacks its first move.
      const isFirstMove =
        !game && lines[1]?.kind === 'moves' && lines[1].gap <= Gap.none && !stateAfter(OPENING, lines[1].words[0]);
      if (isInPlay || (isFirstMove && line.words[0].length < 4)) playWords(builder, line.words, line.comments);
    } else if (line.then && isInPlay && !/^\p{Ll}/u.test(line.then)) playWords(builder, line.words, line.comments);
    else if (line.then && isInPlay && stateAfter(state, line.words[0])) playWords(builder, [...line.words, line.then]);
    else if (this.#isGame(line)) {
      this.#begin(line);
      playWords(builder, line.words, line.comments);
    } else {
      if (!builder.games.length) this.#quotes.push(line);
      if (lines.length > 1 && lines[1].gap !== Gap.numbered) lines[1].gap = Math.max(lines[1].gap, Gap.remark);
    }
    lines.shift();
  }

  /** Whether quoted moves are a game: they are many, or stand in a list of such games, or the next line goes on. */
  #isGame({ words, kind }: MoveLine): boolean {
    const [, ...rest] = this.#lines;
    if (words.length >= WHOLE_GAME) return true;
    const { moves } = freshRun(this.#lines);
    if (moves < 2) return false;
    const isNextCaptioned = rest.at(0)?.kind === 'quote' && rest[0].words.length >= WHOLE_GAME;
    if (kind === 'quote' && (this.#isCaptioned || isNextCaptioned)) return true;
    const end = words.reduce<typeof OPENING | undefined>((state, word) => state && stateAfter(state, word), OPENING);
    if (!end || rest.at(0)?.kind !== 'moves') return false;
    return runFrom(end, rest).moves > Math.max(freshRun(rest).moves, runFrom(this.#builder.state, rest).moves);
  }

  #begin({ kind, words }: MoveLine): void {
    this.#builder.begin();
    this.#crossed = Gap.none;
    this.#isCaptioned = kind === 'quote' && (this.#isCaptioned || words.length >= WHOLE_GAME);
  }
}
