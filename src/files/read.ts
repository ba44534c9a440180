import { GameFileError, MAX_LENGTH } from './error.js';
import type { Game } from './game.js';
import { type Format, Recorder } from './recorder.js';
import { UNPRINTABLE } from './words.js';

/** Work in small steps, each of which yields the share that is done, from 0 to 1. */
export type Steps<Outcome> = Generator<number, Outcome>;

/** Reads the lines that no format takes. */
export interface LineReader {
  readLine(): void;
  /** Something of another format comes next. */
  flush?(): void;
  /** The text has ended. */
  finish?(): Iterable<void>;
}

export function runAtOnce<Outcome>(steps: Steps<Outcome>): Outcome {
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

/** Gives each part of a text to the first of the formats that it opens like. */
export function* readText(
  text: string,
  formats: readonly Format[],
  makeLineReader: (recorder: Recorder) => LineReader,
): Steps<Game[]> {
  if (text.length > MAX_LENGTH) throw new GameFileError('too-large');
  if (isBinary(text)) throw new GameFileError('no-game');
  const recorder = new Recorder(text);
  const lines = makeLineReader(recorder);

  function* withProgress(steps: Iterable<void> = []): Steps<void> {
    for (const iterator = steps[Symbol.iterator](); !iterator.next().done;) yield recorder.cursor / text.length;
  }

  while (recorder.cursor < text.length) {
    const format = formats.find((each) => each.opens(recorder));
    if (format) {
      lines.flush?.();
      recorder.offset = recorder.cursor;
      yield* withProgress(format.read(recorder));
    } else lines.readLine();
    yield recorder.cursor / text.length;
  }
  yield* withProgress(lines.finish?.());
  recorder.end();
  if (!recorder.games.length) throw new GameFileError('no-game');
  return recorder.games;
}
