import { GameFileError, MAX_LENGTH } from './error.js';
import type { Game } from './game.js';
import { type Format, GameBuilder } from './builder.js';
import { UNPRINTABLE } from './words.js';

/** Work in small steps, each of which yields the share that is done, from 0 to 1. */
export type ReadSteps<Result> = Generator<number, Result>;

/** Reads the lines that no format takes. */
export interface LineReader {
  readLine(): void;
  /** Something of another format comes next. */
  flush?(): void;
  /** The text has ended. */
  finish?(): Iterable<void>;
}

export function runAtOnce<Result>(steps: ReadSteps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Whether this is a picture, a document or the like, in which anything that looks like a move is chance. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const unprintable = sample.match(UNPRINTABLE)?.length ?? 0;
  return unprintable > 1 + sample.length / 50 || /^\s*(%PDF|%!PS|<\?xml|<svg|<!doctype|GIF8|.PNG)/i.test(sample);
}

/** Passes each part of a text to the first format that recognises its opening. */
export function* readFormats(
  text: string,
  formats: readonly Format[],
  makeLineReader: (builder: GameBuilder) => LineReader,
): ReadSteps<Game[]> {
  if (text.length > MAX_LENGTH) throw new GameFileError('too-large');
  if (isBinary(text)) throw new GameFileError('no-game');
  const builder = new GameBuilder(text);
  const lines = makeLineReader(builder);

  function* withProgress(steps: Iterable<void> = []): ReadSteps<void> {
    for (const iterator = steps[Symbol.iterator](); !iterator.next().done;) yield builder.index / text.length;
  }

  while (builder.index < text.length) {
    const format = formats.find((each) => each.opens(builder));
    if (format) {
      lines.flush?.();
      builder.errorIndex = builder.index;
      yield* withProgress(format.read(builder));
    } else lines.readLine();
    yield builder.index / text.length;
  }
  yield* withProgress(lines.finish?.());
  builder.end();
  if (!builder.games.length) throw new GameFileError('no-game');
  return builder.games;
}
