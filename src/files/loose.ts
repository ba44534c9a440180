import { beginsGame, freshRun, Gap, LOOKAHEAD, type MoveLine, runFrom } from './boundary.js';
import type { GameBuilder } from './builder.js';
import { classify, WHOLE_GAME } from './classify.js';
import { fieldsIn, isSide, setDetail, type DetailName } from './details.js';
import { MAX_GAMES } from './error.js';
import { playWords, type Aside } from './moves.js';
import type { LineReader } from './read.js';
import { START_STATE, stateAfter } from './rules.js';
import { takeLine } from './scan.js';
import { SIDE } from './words.js';

/** More are applied without waiting for the next moves, since each takes far more memory than its text. */
const MAX_BUFFERED_ASIDES = 1000;
const COUNTS = new RegExp(String.raw`^(\W*(${SIDE}) ?: ?\d+\b)+\W*$`, 'i');
const BOARD = /[-.][xo*]+[-xo*.]{14}|[-xo*.]{14}[xo*][-.]/i;

/** Whether a side's field holds a count of pieces, a move or a mistyped one, as in "Black: f5", and not a name. */
const isMoveOrCount = (value: string): boolean =>
  /^(\d+\b|[a-z]{1,2}$|[a-zA-Z]\d\d?\b|\P{L}*$|[pP](ass|ASS|[AS])\b|パス)/u.test(value);

/** Reads what no other format takes: transcripts and move lists, among titles, names and remarks. */
export class LooseReader implements LineReader {
  readonly #builder: GameBuilder;
  /** Lines of moves, buffered until those after them show which game they belong to. */
  readonly #lines: MoveLine[] = [];
  /** Moves that were only mentioned. They are the games of a text that has no others. */
  readonly #quotes: MoveLine[] = [];
  #asides: Aside[] = [];
  #fieldsAbove: [DetailName, string][] = [];
  #gap = Gap.none;
  #hasBlank = false;
  /** Whether a name of the next game has been read since the latest moves. */
  #isInHeading = false;
  /** The widest gap inside the game being read. */
  #crossed = Gap.none;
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
    const reading = classify(text);
    if (!reading) {
      if (!/\p{L}/u.test(text)) this.#keepAsides(asides);
      this.#gap = Math.max(this.#gap, /^\p{L}+ ?#?\d+\b/u.test(text) ? Gap.heading : Gap.remark);
      return;
    }
    let gap = reading.kind === 'quote' ? Math.max(this.#gap, Gap.remark) : this.#gap;
    if (/^\d+\W/.test(text) && reading.kind === 'moves')
      gap = /^0*1(?!\d|\.\.|…)/.test(text) ? Gap.heading : Gap.numbered;
    this.#add({ ...reading, gap, index, text, asides: [...this.#asides, ...asides] });
    this.#asides = [];
    this.#fieldsAbove = [];
    this.#gap = Gap.none;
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
    if (builder.game) playWords(builder, { text: '', words: [], asides: this.#asides });
    const last = builder.games.at(-1);
    if (last && !(last.black && builder.details.black)) Object.assign(last, { ...builder.details, ...last });
  }

  skipBlank(isMoreThanOne: boolean): void {
    if (this.#gap < Gap.blanks) this.#gap = isMoreThanOne ? Gap.blanks : this.#gap + 1;
    this.#hasBlank = true;
  }

  /** A comment or a variation on a line of its own belongs to the move above it. */
  #keepAsides(asides: Aside[]): void {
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
    const below = fieldsIn(this.#builder.peek(/[^\r\n]{0,300}/y)?.[0].trim() ?? '').fields;
    return [...this.#fieldsAbove, ...sides, ...below].some(
      ([name, value]) => isSide(name) && !isMoveOrCount(value) && sides.some(([other]) => other !== name),
    );
  }

  /** Fields right under a game that lacks them are its own. Any others head the next game. */
  #readFields(line: string): boolean {
    const { fields, moves } = fieldsIn(line);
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
    this.#gap = Math.max(this.#gap, hasNames ? Gap.heading : Gap.remark);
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
    builder.errorIndex = line.index;
    if (line.kind === 'moves') {
      // Moves under a board are played on it, if they can be.
      const crossed = game?.moves.length ? this.#crossed : Gap.none;
      const isOnBoard = game && !game.moves.length && runFrom(state, lines).moves >= freshRun(lines).moves;
      if (!game || (!isOnBoard && beginsGame(lines, state, crossed, game.moves.length === this.#firstLineMoves)))
        this.#begin(line);
      else this.#crossed = game.moves.length ? Math.max(crossed, line.gap) : Gap.none;
      playWords(builder, line);
    } else if (line.kind === 'stray') {
      // Before a game it is a title, unless the game lacks its first move.
      const isFirstMove =
        !game && lines[1]?.kind === 'moves' && lines[1].gap <= Gap.none && !stateAfter(START_STATE, lines[1].words[0]);
      if (isInPlay || (isFirstMove && line.words[0].length < 4)) playWords(builder, line);
    } else if (line.then && isInPlay && !/^\p{Ll}/u.test(line.then)) playWords(builder, line);
    else if (line.then && isInPlay && stateAfter(state, line.words[0]))
      playWords(builder, { ...line, words: [...line.words, line.then] });
    else if (this.#isGame(line)) {
      this.#begin(line);
      playWords(builder, line);
    } else {
      if (!builder.games.length && this.#quotes.length <= MAX_GAMES) this.#quotes.push(line);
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
    const end = words.reduce<typeof START_STATE | undefined>(
      (state, word) => state && stateAfter(state, word),
      START_STATE,
    );
    if (!end || rest.at(0)?.kind !== 'moves') return false;
    return runFrom(end, rest).moves > Math.max(freshRun(rest).moves, runFrom(this.#builder.state, rest).moves);
  }

  #begin({ kind, words }: MoveLine): void {
    this.#builder.begin();
    this.#firstLineMoves = words.length;
    this.#crossed = Gap.none;
    this.#isCaptioned = kind === 'quote' && (this.#isCaptioned || words.length >= WHOLE_GAME);
  }
}
