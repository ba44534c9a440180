import { isSquare, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Edition } from '../../model/editions.js';
import { isAbsent } from '../shared/coerce.js';
import { badAttribute } from '../shared/events.js';
import { parseMark, type Note } from './notes.js';

// Each reader checks a value that a host gave, and reports one that cannot be used.

/** Reports once the board is drawn, so that a listener can safely set another value. */
function refuse(...report: Parameters<typeof badAttribute>): void {
  queueMicrotask(() => badAttribute(...report));
}

/** Gives undefined for a bad position, so that the board can keep the one it has. */
export function readPosition(element: Element, value?: Position | string | null): Position | undefined {
  try {
    return isAbsent(value) ? Position.start : Position.parse(String(value));
  } catch {
    refuse(element, 'position', value, '64 of X, O and -, a space, then X or O to move (- once the game is over)');
    return undefined;
  }
}

export function readEdition(element: Element, value: unknown): Edition {
  if (value === 'nook' || value === 'arcade') return value;
  if (!isAbsent(value)) refuse(element, 'edition', value, 'nook or arcade');
  return 'nook';
}

export function readSquare(element: Element, name: string, value: unknown): Square | undefined {
  if (isSquare(value)) return value;
  if (!isAbsent(value)) refuse(element, name, value, 'a1 to h8');
  return undefined;
}

export function readMarks(element: Element, value: unknown): Note[] {
  const marks = isAbsent(value) ? [] : (String(value).match(/\S+/g) ?? []);
  const notes = marks.slice(0, 64).flatMap((mark) => parseMark(mark) ?? []);
  if (notes.length < marks.length)
    refuse(element, 'marks', value, 'squares such as g7, or b2:X with a label of up to three characters');
  return notes;
}

export function checkMessages(element: Element, value: unknown): void {
  if (value && typeof value !== 'object') refuse(element, 'messages', value, 'a property');
}
