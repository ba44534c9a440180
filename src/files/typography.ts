// Undoes what editors and Japanese input do to plain characters.

/** Full-width letters and digits, and other spaces, become plain ones. */
export const toHalfWidth = (text: string): string =>
  text.replace(/[！-～\xa0\u3000]+/g, (wide) => wide.normalize('NFKC'));

/** For a board: a blog's editor makes `—` of three empty squares, and `–` of two, or of one between spaces. */
export const withPlainDashes = (text: string): string =>
  text
    .replace(/(?<!\S)–(?!\S)|[−‐‑]/g, '-')
    .replaceAll('—', '---')
    .replaceAll('–', '--')
    .replaceAll('…', '...');
