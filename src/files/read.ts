import type { FormatReader, GameBuilder } from './builder.js';
import { GameFileError, MAX_FILE_LENGTH } from './error.js';
import type { GameList } from './game.js';
import { BLANK_LINES_PATTERN, UNPRINTABLE_PATTERN } from './words.js';

/** Work in small steps, each of which yields the share that is done, from 0 to 1. */
export type ReadSteps<Result> = Generator<number, Result>;

/** Reads the lines that no format takes. */
export interface LineReader {
  readLine(): void;
  /** Something of another format comes next, or the end. */
  flush(): void;
  skipBlank?(isMoreThanOne: boolean): void;
  /** The text has ended. */
  finish?(): Iterable<void>;
}

/** Whether this is a picture, a document or the like, in which anything that looks like a move is chance. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const unprintable = sample.match(UNPRINTABLE_PATTERN)?.length ?? 0;
  return unprintable > 1 + sample.length / 50 || /^\s*(%PDF|%!PS|<\?xml|<svg|<!doctype|GIF8|.PNG)/i.test(sample);
}

/** Passes each part of a text to the first format that recognises its opening. */
export function* readWithFormats(
  builder: GameBuilder,
  formats: readonly FormatReader[],
  lines: LineReader,
): ReadSteps<GameList> {
  const { text } = builder;
  if (text.length > MAX_FILE_LENGTH) throw new GameFileError('too-large');
  if (isBinary(text)) throw new GameFileError('no-game');

  function* withProgress(steps: Iterable<void> = []): ReadSteps<void> {
    for (const iterator = steps[Symbol.iterator](); !iterator.next().done;) yield builder.index / text.length;
  }

  while (builder.index < text.length) {
    const blank = builder.take(BLANK_LINES_PATTERN);
    const format = blank ? undefined : formats.find((each) => each.opens(builder));
    if (blank) lines.skipBlank?.(/(\r(?!\n)|\n)\s*[\r\n]/.test(blank[0]));
    else if (format) {
      lines.flush();
      builder.errorIndex = builder.index;
      yield* withProgress(format.read(builder));
    } else lines.readLine();
    yield builder.index / text.length;
  }
  lines.flush();
  yield* withProgress(lines.finish?.());
  return builder.finish();
}
