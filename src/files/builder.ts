import { countBits } from '../engine/bitboard.js';
import { SQUARES, type Side } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { MAX_MARKS } from '../model/marks.js';
import { hasPgnCommand, parsePgnCommand } from './commands.js';
import { parseResultScore } from './details.js';
import { GameFileError, MAX_GAMES, type GameFileErrorCode } from './error.js';
import type { Annotation, Game, GameDetails, GameList, MoveList } from './game.js';
import {
  MIN_MOVES_TO_ASSUME_MIRRORED_START,
  MIRRORED_START,
  MIRRORED_START_STATE,
  rulesStateAfter,
  squareIndexOfWord,
  START_STATE,
  toRulesState,
  type RulesState,
} from './rules.js';
import { cleanText, TextScanner } from './source.js';
import { PASS_PATTERN } from './words.js';

const CHESS = /\b[KQRN][a-h]?x?[a-h][1-8]\b|\bO-O\b/;
/** A game with one of these errors is left out of an archive. */
const SKIPPED: GameFileErrorCode[] = ['board-size', 'other-game', 'no-moves'];

/** The main line or a variation, while it is being read. */
interface OpenLine {
  list: MoveList;
  /** Before each move, and after the last. */
  states: RulesState[];
  /** The placements from the game's start to the line's. */
  depth: number;
  /** A pass since the latest move. */
  pass?: string;
  /** Of a variation: the line to go back to, and the move that it replaces. */
  outer?: OpenLine;
  replaces?: { list: MoveList; step: number };
}

interface BuilderOptions {
  /** For an author's text, which is one game, and in which whatever might be a mistake is refused and not skipped. */
  isStrict?: boolean;
  /** The position of the first game, unless the text gives one. */
  start?: Position;
}

/** Collects the games of one text, checks each move against the rules, and gives errors their place. */
export class GameBuilder extends TextScanner {
  readonly isStrict: boolean;
  readonly games: Game[] = [];
  /** The game being read, if any. */
  game: Game | undefined;
  /** The details of the next game to begin. */
  details: GameDetails = {};
  /** The text of the moves that were read last, whose final number may belong to the next move. */
  lastMoveText = '';
  /** Gives the number that the file shows for the move being played. */
  shownNumber?: () => number | undefined;
  #line?: OpenLine;
  #isStartGiven = false;
  /** A first move that only the mirrored start allows, until enough moves confirm that start. */
  #unproven?: { word: string; index: number };
  #variationCount = 0;
  #skipped = 0;
  #firstSkipped?: GameFileError;
  #gameIndex = 0;

  constructor(text: string, options: BuilderOptions = {}) {
    super(text);
    this.isStrict = !!options.isStrict;
    if (options.start) this.begin(options.start);
  }

  get state(): RulesState {
    return this.#line?.states.at(-1) ?? START_STATE;
  }

  /** The moves so far of the line being read. */
  get step(): number {
    return this.#line?.list.moves.length ?? 0;
  }

  /** Without a position, the game's first moves say whether the opening position is mirrored. */
  begin(start?: Position): void {
    this.end();
    if (!this.game) this.games.push((this.game = { start: Position.start, moves: [] }));
    const game = Object.assign(this.game, this.details, start && { start });
    this.#isStartGiven = !!start || (!!this.#line && this.#isStartGiven);
    this.#line = { list: game, states: [this.#isStartGiven ? toRulesState(game.start) : START_STATE], depth: 0 };
    this.#gameIndex = this.errorIndex;
    this.details = {};
    this.#checkCount();
  }

  /** An author's comments, tags and position may come in any order, so that game stays open until it has moves. */
  end(): void {
    if (this.step || !this.isStrict) this.#close();
  }

  #close(): void {
    const { game, state } = this;
    if (!game) return;
    this.#refuseUnproven();
    if (!game.moves.length && !this.#isStartGiven) {
      this.errorIndex = this.#gameIndex;
      this.skip(this.#error('no-moves', this.text.slice(this.#gameIndex, this.#gameIndex + 30) || 'WTHOR'));
      return;
    }
    if (game.result && isShownByBoard(game.result, state)) delete game.result;
    if (game.randomMoves && String(game.start) !== String(Position.start)) delete game.randomMoves;
    this.game = this.#line = undefined;
    this.lastMoveText = '';
  }

  /** Leaves out the game being read, if the error only says that it is not one of ours. Throws any other error. */
  skip(error: unknown): void {
    if (!(error instanceof GameFileError) || !SKIPPED.includes(error.code) || this.isStrict) throw error;
    if (this.game) this.games.pop();
    this.game = this.#line = this.#unproven = this.shownNumber = undefined;
    this.details = {};
    this.#firstSkipped ??= error;
    this.#skipped++;
    this.#checkCount();
  }

  /** Ends the text. */
  finish(): GameList {
    this.#close();
    if (!this.games.length) throw this.#firstSkipped ?? new GameFileError('no-game');
    // Not enumerable, so that the list still equals a plain array of its games.
    return Object.defineProperty(this.games, 'skipped', { value: this.#skipped }) as GameList;
  }

  /** Takes a square or a pass, in any case. `side` is who the file says played it. */
  play(word: string, side?: Side): void {
    const index = squareIndexOfWord(word);
    if (index === undefined) {
      if (!PASS_PATTERN.test(word)) this.failMove('bad-move', word);
      if (this.#line) this.#line.pass = word;
      return;
    }
    const line = this.#openLine();
    const { list, states, replaces } = line;
    if (
      !list.moves.length &&
      this.game === list &&
      !this.#isStartGiven &&
      rulesStateAfter(MIRRORED_START_STATE, word)
    ) {
      this.game.start = MIRRORED_START;
      states[0] = MIRRORED_START_STATE;
      this.#unproven = { word, index: this.errorIndex };
    }
    const { state } = this;
    // Only a move after it makes a pass matter: programs pad the end of a game with them.
    if (line.pass && list.moves.length && state.turn !== states.at(-2)?.turn) this.failMove('illegal-move', line.pass);
    if (side && side !== state.turn) this.failMove('illegal-move', word);
    states.push(rulesStateAfter(state, word) ?? this.failMove('illegal-move', word));
    if (replaces && !list.moves.length) ((replaces.list.variations ??= {})[replaces.step] ??= []).push(list);
    if (list.moves.push(SQUARES[index]) + line.depth >= MIN_MOVES_TO_ASSUME_MIRRORED_START) this.#unproven = undefined;
    line.pass = undefined;
  }

  /** Begins a line that replaces a move of the line being read: by default its latest. */
  beginVariation(step = this.step): void {
    const outer = this.#openLine();
    // What replaces the first move of a variation is one more variation of the same move.
    const replaces = (step === 1 && outer.replaces) || { list: outer.list, step };
    const states = [outer.states[step - 1]];
    this.#line = { list: { moves: [] }, states, depth: outer.depth + step - 1, outer, replaces };
    this.#variationCount++;
    this.#checkCount();
  }

  endVariation(): void {
    this.#line = this.#line?.outer;
  }

  /** Adds to the comment on the latest move. Commands in it become marks. */
  comment(text: string): void {
    if (!text.trim()) return;
    const { list } = this.#openLine();
    const step = list.moves.length;
    const words = text.replace(/\[%[^[\]]*\]?/g, (command) => {
      const marks = parsePgnCommand(command);
      if (!marks) return this.isStrict || hasPgnCommand(command) ? this.fail('bad-mark', command) : command;
      const all = [...(list.marks?.[step] ?? []), ...marks];
      if (all.length > MAX_MARKS) this.fail('bad-mark', command);
      if (all.length) (list.marks ??= {})[step] = all;
      return '';
    });
    const comment = cleanText(words);
    if (!comment) return;
    const comments = (list.comments ??= {});
    comments[step] = step in comments ? `${comments[step]} ${comment}` : comment;
  }

  annotate(annotation: Annotation): void {
    if (this.#line && this.step) (this.#line.list.annotations ??= {})[this.step] = annotation;
  }

  fail(code: GameFileErrorCode, value: string, move?: number): never {
    throw this.#error(code, value, move);
  }

  failMove(code: GameFileErrorCode, word: string): never {
    const count = (this.#line?.depth ?? 0) + this.step + 1;
    // Chess opens with what look like squares, and names a piece a little later.
    const ahead = this.text.slice(this.errorIndex, this.errorIndex + 500).replace(/\{[^}]*|\[[^]*/g, '');
    const chess = count <= MIN_MOVES_TO_ASSUME_MIRRORED_START && CHESS.exec(ahead);
    if (chess) this.fail('other-game', chess[0]);
    if (code === 'illegal-move') this.#refuseUnproven();
    return this.fail(code, word, this.shownNumber?.() ?? count);
  }

  #openLine(): OpenLine {
    if (!this.#line) this.begin();
    return this.#line as OpenLine;
  }

  #error(code: GameFileErrorCode, value: string, move?: number): GameFileError {
    const shown = cleanText(value.trim().slice(0, 80));
    if (!shown) return new GameFileError('no-game');
    // Counting the lines for each skipped game would take quadratic time, and only the first is ever shown.
    const line = this.#firstSkipped && SKIPPED.includes(code) ? undefined : this.errorLine();
    return new GameFileError(code, shown, this.games.length + this.#skipped + (this.game ? 0 : 1), line, move);
  }

  #checkCount(): void {
    if (this.games.length + this.#skipped + this.#variationCount > MAX_GAMES) throw new GameFileError('too-many');
  }

  #refuseUnproven(): void {
    if (!this.#unproven) return;
    this.errorIndex = this.#unproven.index;
    this.fail('illegal-move', this.#unproven.word, 1);
  }
}

/** Whether the game is over, and a result names the winner that the board does. */
function isShownByBoard(result: string, { board, turn, side }: RulesState): boolean {
  const score = parseResultScore(result);
  const lead = (countBits(board[0], board[1]) - countBits(board[2], board[3])) * (side === 'black' ? 1 : -1);
  return !turn && !!score && Math.sign(score[0] - score[1]) === Math.sign(lead);
}

/** One way to write games down. */
export interface FormatReader {
  /** Whether this is what stands at the index, which is at the start of a line or just past a game. */
  opens(builder: GameBuilder): unknown;
  /** Reads it and moves the index past. A reader of something long yields often, so that its caller can pause. */
  read(builder: GameBuilder): Iterable<void> | undefined;
}
