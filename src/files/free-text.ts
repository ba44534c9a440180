import {
  beginsNewGame,
  LineSeparator,
  LOOKAHEAD_MOVES,
  playableLengthFrom,
  playableLengthFromStart,
  type MoveLine,
} from './boundary.js';
import type { GameBuilder } from './builder.js';
import { classifyLine, MIN_SQUARES_IN_GAME } from './classify.js';
import { isSide, parseDetailFields, setDetail, type DetailName } from './details.js';
import { MAX_GAMES } from './error.js';
import { playMoveWords, type NonMoveToken } from './moves.js';
import type { LineReader } from './read.js';
import { rulesStateAfter, START_STATE } from './rules.js';
import { takeLine } from './scan.js';
import { SIDE_NAME_PATTERN } from './words.js';

/** More are applied without waiting for the next moves, since each takes far more memory than its text. */
const MAX_BUFFERED_ASIDES = 1000;
const COUNTS = new RegExp(String.raw`^(\W*(${SIDE_NAME_PATTERN}) ?: ?\d+\b)+\W*$`, 'i');
const BOARD = /[-.][xo*]+[-xo*.]{14}|[-xo*.]{14}[xo*][-.]/i;

/** Whether a side's field holds a count of pieces, a move or a mistyped one, as in "Black: f5", and not a name. */
const isMoveOrCount = (value: string): boolean =>
  /^(\d+\b|[a-z]{1,2}$|[a-zA-Z]\d\d?\b|\P{L}*$|[pP](ass|ASS|[AS])\b|パス)/u.test(value);

/** Reads what no other format takes: transcripts and move lists, among titles, names and remarks. */
export class FreeTextReader implements LineReader {
  readonly #builder: GameBuilder;
  /** Lines of moves, buffered until those after them show which game they belong to. */
  readonly #lines: MoveLine[] = [];
  /** Moves that were only mentioned. They are the games of a text that has no others. */
  readonly #quotes: MoveLine[] = [];
  #asides: NonMoveToken[] = [];
  #fieldsAbove: [DetailName, string][] = [];
  #gap = LineSeparator.none;
  #hasBlank = false;
  /** Whether a name of the next game has been read since the latest moves. */
  #isInHeading = false;
  /** The widest gap inside the game being read. */
  #crossed = LineSeparator.none;
  #firstLineMoves = 0;
  #isCaptioned = false;

  constructor(builder: GameBuilder) {
    this.#builder = builder;
  }

  readLine(): void {
    const builder = this.#builder;
    const index = builder.index;
    const { text, asides } = takeLine(builder, 'loose');
    if (!text) {
      if (asides.length) this.#keepAsides(asides);
      else this.skipBlank(false);
      return;
    }
    if (text.includes(':') && (COUNTS.test(text) || this.#readFields(text))) return;
    if (BOARD.test(text) && /x|\*/i.test(text) && /o[-xo*.]{3}/i.test(text)) {
      this.flush();
      builder.end();
      builder.errorIndex = index;
      builder.fail('bad-position', text);
    }
    const reading = classifyLine(text);
    if (!reading) {
      if (!/\p{L}/u.test(text)) this.#keepAsides(asides);
      this.#gap = Math.max(this.#gap, /^\p{L}+ ?#?\d+\b/u.test(text) ? LineSeparator.heading : LineSeparator.remark);
      return;
    }
    let gap = reading.kind === 'quote' ? Math.max(this.#gap, LineSeparator.remark) : this.#gap;
    if (/^\d+\W/.test(text) && reading.kind === 'moves')
      gap = /^0*1(?!\d|\.\.|…)/.test(text) ? LineSeparator.heading : LineSeparator.numbered;
    this.#add({ ...reading, gap, index, text, asides: [...this.#asides, ...asides] });
    this.#asides = [];
    this.#fieldsAbove = [];
    this.#gap = LineSeparator.none;
    this.#hasBlank = this.#isInHeading = false;
  }

  /** Plays the buffered lines, before something of another format. */
  flush(): void {
    while (this.#lines.length) this.#playNextLine();
  }

  /** Ends the text. It yields often, so that its caller can pause. */
  *finish(): Iterable<void> {
    const builder = this.#builder;
    for (const quote of builder.games.length ? [] : this.#quotes) {
      this.#add({ ...quote, kind: 'moves' });
      yield;
    }
    this.flush();
    if (builder.game) playMoveWords(builder, { text: '', words: [], asides: this.#asides });
    const last = builder.games.at(-1);
    if (last && !(last.black && builder.details.black)) Object.assign(last, { ...builder.details, ...last });
  }

  skipBlank(isMoreThanOne: boolean): void {
    if (this.#gap < LineSeparator.blanks) this.#gap = isMoreThanOne ? LineSeparator.blanks : this.#gap + 1;
    this.#hasBlank = true;
  }

  /** A comment or a variation on a line of its own belongs to the move above it. */
  #keepAsides(asides: NonMoveToken[]): void {
    const last = this.#gap ? undefined : this.#lines.at(-1);
    const kept = last?.asides ?? this.#asides;
    kept.push(...asides.map((aside) => ({ ...aside, place: last ? Infinity : 0 })));
    if (kept.length < MAX_BUFFERED_ASIDES) return;
    this.flush();
    for (const aside of this.#asides.splice(0)) aside.apply();
  }

  /** "Black: f3" could be a move, but not beside "White: Guest". */
  #areNames(fields: [DetailName, string][]): boolean {
    const sides = fields.filter(([name]) => isSide(name));
    if (!sides.some(([, value]) => isMoveOrCount(value))) return true;
    const below = parseDetailFields(this.#builder.peek(/[^\r\n]{0,300}/y)?.[0].trim() ?? '').fields;
    return [...this.#fieldsAbove, ...sides, ...below].some(
      ([name, value]) => isSide(name) && !isMoveOrCount(value) && sides.some(([other]) => other !== name),
    );
  }

  /** Fields right under a game that lacks them are its own. Any others head the next game. */
  #readFields(line: string): boolean {
    const { fields, moves } = parseDetailFields(line);
    const isRead = fields.length > 0 && !moves && this.#areNames(fields);
    this.#fieldsAbove = isRead ? fields : [];
    if (!isRead) return false;
    const hasNames = fields.some(([name]) => isSide(name));
    if (hasNames || (this.#lines.at(-1)?.asides.length ?? 0) >= MAX_BUFFERED_ASIDES) this.flush();
    const builder = this.#builder;
    const isUnder = !this.#hasBlank && !this.#isInHeading;
    const apply = (): void => {
      const { game, details } = builder;
      for (const [name, value] of fields) setDetail(isUnder && game && !game[name] ? game : details, name, value);
    };
    // The lines in the buffer have not begun their game yet.
    const last = this.#lines.at(-1);
    if (last) last.asides.push({ place: Infinity, apply });
    else apply();
    if (hasNames) this.#isInHeading = !!(builder.details.black ?? builder.details.white);
    this.#gap = Math.max(this.#gap, hasNames ? LineSeparator.heading : LineSeparator.remark);
    return true;
  }

  #add(line: MoveLine): void {
    if (this.#lines.push(line) > LOOKAHEAD_MOVES) this.#playNextLine();
  }

  #playNextLine(): void {
    const builder = this.#builder;
    const lines = this.#lines;
    const [line] = lines;
    const { game, state } = builder;
    const isInPlay = game?.moves.length && state.turn;
    builder.errorIndex = line.index;
    if (line.kind === 'moves') {
      // Moves under a board are played on it, if they can be.
      const crossed = game?.moves.length ? this.#crossed : LineSeparator.none;
      const isOnBoard =
        game && !game.moves.length && playableLengthFrom(state, lines).moves >= playableLengthFromStart(lines).moves;
      if (!game || (!isOnBoard && beginsNewGame(lines, state, crossed, game.moves.length === this.#firstLineMoves)))
        this.#begin(line);
      else this.#crossed = game.moves.length ? Math.max(crossed, line.gap) : LineSeparator.none;
      playMoveWords(builder, line);
    } else if (line.kind === 'stray') {
      // Before a game it is a title, unless the game lacks its first move.
      const isFirstMove =
        !game &&
        lines[1]?.kind === 'moves' &&
        lines[1].gap <= LineSeparator.none &&
        !rulesStateAfter(START_STATE, lines[1].words[0]);
      if (isInPlay || (isFirstMove && line.words[0].length < 4)) playMoveWords(builder, line);
    } else if (line.then && isInPlay && !/^\p{Ll}/u.test(line.then)) playMoveWords(builder, line);
    else if (line.then && isInPlay && rulesStateAfter(state, line.words[0]))
      playMoveWords(builder, { ...line, words: [...line.words, line.then] });
    else if (this.#isGame(line)) {
      this.#begin(line);
      playMoveWords(builder, line);
    } else {
      if (!builder.games.length && this.#quotes.length <= MAX_GAMES) this.#quotes.push(line);
      if (lines.length > 1 && lines[1].gap !== LineSeparator.numbered)
        lines[1].gap = Math.max(lines[1].gap, LineSeparator.remark);
    }
    lines.shift();
  }

  /** Whether quoted moves are a game: they are many, or stand in a list of such games, or the next line goes on. */
  #isGame({ words, kind }: MoveLine): boolean {
    const [, ...rest] = this.#lines;
    if (words.length >= MIN_SQUARES_IN_GAME) return true;
    const { moves } = playableLengthFromStart(this.#lines);
    if (moves < 2) return false;
    const isNextCaptioned = rest.at(0)?.kind === 'quote' && rest[0].words.length >= MIN_SQUARES_IN_GAME;
    if (kind === 'quote' && (this.#isCaptioned || isNextCaptioned)) return true;
    const end = words.reduce<typeof START_STATE | undefined>(
      (state, word) => state && rulesStateAfter(state, word),
      START_STATE,
    );
    if (!end || rest.at(0)?.kind !== 'moves') return false;
    return (
      playableLengthFrom(end, rest).moves >
      Math.max(playableLengthFromStart(rest).moves, playableLengthFrom(this.#builder.state, rest).moves)
    );
  }

  #begin({ kind, words }: MoveLine): void {
    this.#builder.begin();
    this.#firstLineMoves = words.length;
    this.#crossed = LineSeparator.none;
    this.#isCaptioned = kind === 'quote' && (this.#isCaptioned || words.length >= MIN_SQUARES_IN_GAME);
  }
}
