import { isBinary, type Steps } from './read.js';

const CHUNK = 65_536;
/** Kana, full-width letters, or kanji that stand apart from Latin letters, as a misread "é" does not. */
const JAPANESE = /[\u3000-\u30ff！-～黒白●○]|(?<![a-z\u4e00-\u9fff])[\u4e00-\u9fff]{2,99}(?![a-z\u4e00-\u9fff])/i;

/** The text, or nothing if the bytes are not in that encoding or there is no such encoding. */
function* decodeAs(bytes: Uint8Array, encoding: string, options?: TextDecoderOptions): Steps<string[] | undefined> {
  try {
    const decoder = new TextDecoder(encoding, options);
    const chunks = [];
    for (let start = 0; start < bytes.length; start += CHUNK) {
      chunks.push(decoder.decode(bytes.subarray(start, start + CHUNK), { stream: start + CHUNK < bytes.length }));
      yield 0;
    }
    return chunks;
  } catch {
    return undefined;
  }
}

function utf16Of(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
  const zeros = [0, 0];
  head.forEach((byte, index) => (zeros[index % 2] += byte ? 0 : 1));
  if (zeros[0] + zeros[1] < (head.at(-1) ? 1 : 2)) return undefined;
  const encoding = zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
  return /[a-hａ-ｈ][1-8１-８]|[\t-~]{4}/i.test(new TextDecoder(encoding).decode(head)) ? encoding : undefined;
}

/** The text of a file in UTF-16, UTF-8, the encoding that its SGF names, Shift-JIS or else Latin-1. */
export function* decode(bytes: Uint8Array): Steps<string> {
  const head = bytes.subarray(0, 4096);
  const utf16 = utf16Of(head);
  const strictly = { fatal: true };
  let chunks = utf16 ? yield* decodeAs(bytes, utf16) : yield* decodeAs(bytes, 'utf-8', strictly);
  const latin = new TextDecoder('latin1').decode(head);
  const named = /\bCA\s*\[([\w-]{3,20})\]/.exec(latin)?.[1];
  if (!chunks && named) chunks = yield* decodeAs(bytes, named, strictly);
  if (!chunks) {
    chunks = yield* decodeAs(bytes, 'shift_jis', strictly);
    if (!chunks?.some((chunk) => JAPANESE.test(chunk))) chunks = undefined;
  }
  // A mark says UTF-8 even of a file that was cut in the middle of a letter.
  if (!chunks && latin.startsWith('ï»¿')) chunks = yield* decodeAs(bytes, 'utf-8');
  if (!chunks && isBinary(latin)) return latin;
  chunks ??= yield* decodeAs(bytes, 'latin1');
  return chunks?.join('') ?? '';
}
