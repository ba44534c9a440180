import { analyse } from 'chardet';

/** The detector takes a quarter of a second for each megabyte, so it gets a sample around the first byte past ASCII. */
const SAMPLE_RADIUS = 8192;
/** The detector's confidence in valid UTF-8 with few accents. It can rate the same text higher as Latin-1 prose. */
const VALID_UTF8 = 80;

/** Throws a RangeError for an encoding that `TextDecoder` does not have, such as UTF-32. */
export function decode(bytes: Uint8Array): string {
  const centre = bytes.findIndex((byte) => byte > 127);
  const matches = analyse(bytes.subarray(Math.max(centre - SAMPLE_RADIUS, 0), centre + SAMPLE_RADIUS));
  const best = matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID_UTF8) ?? matches[0];
  return new TextDecoder(best.name).decode(bytes);
}
