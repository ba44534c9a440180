import { GameFileError, MAX_LENGTH } from './error.js';
import type { Game } from './game.js';
import { LooseReader } from './loose.js';
import { type Format, Recorder } from './recorder.js';
import { UNPRINTABLE } from './words.js';

/** Work in small steps, each of which yields the share that is done, from 0 to 1. */
export type Steps<Outcome> = Generator<number, Outcome>;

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

/** Gives each part of a text to the first of the formats that it opens like. What is left is loose text. */
export function* readText(text: string, formats: readonly Format[]): Steps<Game[]> {
  if (text.length > MAX_LENGTH) throw new GameFileError('too-large');
  if (isBinary(text)) throw new GameFileError('no-game');
  const recorder = new Recorder(text);
  const loose = new LooseReader(recorder);

  function* withProgress(steps: Iterable<void> = []): Steps<void> {
    for (const iterator = steps[Symbol.iterator](); !iterator.next().done;) yield recorder.cursor / text.length;
  }

  while (recorder.cursor < text.length) {
    const format = formats.find((each) => each.opens(recorder));
    if (format) {
      loose.flush();
      recorder.offset = recorder.cursor;
      yield* withProgress(format.read(recorder));
    } else loose.readLine();
    yield recorder.cursor / text.length;
  }
  yield* withProgress(loose.finish());
  if (!recorder.games.length) throw new GameFileError('no-game');
  return recorder.games;
}
