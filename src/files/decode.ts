import { GameFileError, MAX_LENGTH } from './error.js';

/**
 * The text of a file in UTF-8, UTF-16 or Latin-1, with or without a byte order mark.
 *
 * @throws GameFileError for more than 20 MB.
 */
export function decodeGameFile(file: Uint8Array | ArrayBuffer): string {
  if (file.byteLength > MAX_LENGTH) throw new GameFileError('too-large');
  const bytes = new Uint8Array(file);
  let encoding = 'utf-8';
  // Without a mark, UTF-16 shows in the zero half of its first ASCII character.
  const zero = bytes.indexOf(0);
  if (zero >= 0 && zero < bytes.length / 2 + 1) encoding = zero % 2 ? 'utf-16le' : 'utf-16be';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) encoding = 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}
