import { analyse } from 'chardet';
import type { ReadSteps } from './read.js';

/** The detector takes a quarter of a second for each megabyte, so it gets a sample around the first byte past ASCII. */
const SAMPLE_RADIUS = 8192;
/** The detector's confidence in valid UTF-8 with few accents. It can rate the same text higher as Latin-1 prose. */
const VALID_UTF8 = 80;
/** A large file is handled in parts of this size, so that a page can pause between them. */
const CHUNK = 262_144;

/** Throws a RangeError for an encoding that `TextDecoder` does not have, such as UTF-32. */
export function* decodeText(bytes: Uint8Array): ReadSteps<string> {
  let centre = 0;
  while (centre < bytes.length && bytes[centre] < 128) if (++centre % CHUNK === 0) yield 0;
  const matches = analyse(bytes.subarray(Math.max(centre - SAMPLE_RADIUS, 0), centre + SAMPLE_RADIUS));
  const best = matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID_UTF8) ?? matches[0];
  const decoder = new TextDecoder(best.name);
  const parts = [];
  for (let start = 0; start < bytes.length; start += CHUNK) {
    yield 0;
    parts.push(decoder.decode(bytes.subarray(start, start + CHUNK), { stream: true }));
  }
  return parts.join('') + decoder.decode();
}
