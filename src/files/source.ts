import { UNPRINTABLE_PATTERN } from './words.js';

/** A text on one line, without control characters. */
export const cleanText = (text: string): string => text.replace(UNPRINTABLE_PATTERN, '').replace(/\s+/g, ' ').trim();

/** A text, and how far it has been read. */
export class TextScanner {
  index = 0;
  /** Where in the text an error would be reported. */
  errorIndex = 0;

  constructor(readonly text: string) {}

  /** What a sticky or global pattern finds from the index on. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    return pattern.exec(this.text);
  }

  /** The same, and moves the index past it. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  /** The line of `errorIndex`, from 1. It reads the text up to there, so it is only for an error that is shown. */
  errorLine(): number | undefined {
    const { text, errorIndex } = this;
    if (!text) return undefined;
    const lineEnd = text.includes('\n') ? '\n' : '\r';
    let line = 1;
    for (let at = text.indexOf(lineEnd); at >= 0 && at < errorIndex; at = text.indexOf(lineEnd, at + 1)) line++;
    return line;
  }
}
