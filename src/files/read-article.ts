// The reader of an author's tag. It takes fewer forms than `parseGames`, and refuses what that would skip or guess at.
import type { Position } from '../engine/position.js';
import { runToCompletion } from '../runtime/slices.js';
import { beginGameFromTypedBoard } from './board.js';
import { GameBuilder, type FormatReader } from './builder.js';
import { isSide, parseDetailFields, setDetail } from './details.js';
import { PGN_RESULT_PATTERN, PGN_TAG_PATTERN, readPgnTags } from './formats/pgn.js';
import { sgfReader } from './formats/sgf.js';
import type { Game } from './game.js';
import { isRemarkLine, playMoveWords, splitIntoWords } from './moves.js';
import { readWithFormats, type LineReader } from './read.js';
import { takeLine, type ScannedLine } from './scan.js';
import { countSquares } from './words.js';

/** Eight cells or more, and the side to move. */
const POSITION = /^[-xo–—−](?:\s*[-xo–—−]){7,}(?![^\s\da-h])/i;
/** A position typed as a picture. */
const ROWS = /^[^\S\n]*[-xo–—−](?:\s{0,99}[-xo–—−]){15,99}/gim;
/** What follows "Black:" when it is not a name. */
const MOVE_OR_COUNT = /^([a-h][1-8]\b|\d+$|pass$)/i;
/** A tag or an attribute that has lost a quote or a bracket leaves one of these among the moves. */
const STRAY = /\S*["“”„«»″[\]<=]\S*/;

/** The line breaks move in front, so that later lines keep their numbers. */
const onOneLine = (rows: string): string => rows.replace(/[^\n]/g, '') + rows.replace(/\s+/g, ' ');

/** Takes every line for a part of one game. They are all scanned first, so that a lost bracket is what gets named. */
class ArticleReader implements LineReader {
  readonly #builder: GameBuilder;
  readonly #lines: (ScannedLine & { index: number })[] = [];

  constructor(builder: GameBuilder) {
    this.#builder = builder;
  }

  readLine(): void {
    this.#lines.push({ index: this.#builder.index, ...takeLine(this.#builder, 'pgn') });
  }

  flush(): void {
    for (const line of this.#lines.splice(0)) {
      this.#builder.errorIndex = line.index;
      this.#play(line);
    }
  }

  #play({ text: line, asides }: ScannedLine): void {
    const builder = this.#builder;
    // An SGF game has ended by now, and fields may follow it.
    const details = builder.game ?? builder.games.at(-1) ?? builder.details;
    const { fields, moves } = parseDetailFields(line);
    const hasFields = fields.length && !fields.some(([name, value]) => isSide(name) && MOVE_OR_COUNT.test(value));
    if (hasFields) for (const [name, value] of fields) setDetail(details, name, value);

    let text = hasFields ? moves.trim() : line;
    const [board] = POSITION.exec(text) ?? [];
    if (board && /[xo]/i.test(board)) {
      if (builder.step) builder.failMove('bad-move', board);
      beginGameFromTypedBoard(builder, board);
      text = text.slice(board.length).trim();
    }
    const [result = ''] = PGN_RESULT_PATTERN.exec(text) ?? [];
    text = text.slice(0, text.length - result.length);
    const words = splitIntoWords(text);
    const isTitle = !builder.step && !countSquares(text) && isRemarkLine(text, words) && !text.includes('[');
    const [stray] = (!isTitle && STRAY.exec(text)) || [];
    if (stray) builder.fail(/^["“„«[]/.test(stray) ? 'unclosed' : 'damaged', stray);
    playMoveWords(builder, { text, words: isTitle ? [] : words, asides });
    if (builder.game && !builder.game.result) setDetail(builder.game, 'result', result);
  }
}

/** Tags after moves begin another game. */
const tags: FormatReader = {
  opens: (builder) => builder.peek(PGN_TAG_PATTERN),
  *read(builder) {
    builder.end();
    yield* readPgnTags(builder);
  },
};

/**
 * Reads the first game of a text: PGN, GGF, SGF, a transcript or a move list.
 *
 * @param start The position from which the moves begin, unless the text gives one.
 * @throws GameFileError, which names the cause and the place.
 */
export function parseArticleGame(text: string, start?: Position): Game {
  const builder = new GameBuilder(text.replace(ROWS, onOneLine), { isStrict: true, start });
  return runToCompletion(readWithFormats(builder, [tags, sgfReader], new ArticleReader(builder)))[0];
}
