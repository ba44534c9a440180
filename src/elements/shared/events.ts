import { quoteForError } from '../../engine/notation.js';

export type ErrorCode =
  | 'bad-attribute'
  | 'bad-argument'
  | 'bad-link'
  | 'bad-save'
  | 'bad-game'
  | 'bad-puzzle'
  | 'bad-lesson'
  | 'coach-blocked'
  | 'load-failed'
  | 'opponent-failed'
  | 'storage-failed'
  | 'wallet-failed';

/** The `detail` of `reversi-error`, which every tag fires alike. */
export interface ErrorDetail {
  code: ErrorCode;
  message: string;
}

/** Fires an event that bubbles and crosses shadow roots. Gives false if a listener cancelled it. */
export function emit(element: Element, type: string, detail?: unknown, options?: EventInit): boolean {
  return element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail, ...options }));
}

/** Logs a warning and fires `reversi-error`. */
export function reportError(element: Element, code: ErrorCode, message: string): void {
  console.warn(`<${element.localName}> ${message}`);
  emit(element, 'reversi-error', { code, message });
}

/** Reports a value that cannot be used. `allowed` completes the sentence "Use …". */
export function reportBadAttribute(element: Element, name: string, value: unknown, allowed: string): void {
  reportError(element, 'bad-attribute', `Bad ${name} ${quoteForError(value)}. Use ${allowed}.`);
}

/** Reports a method's argument that cannot be used, and gives what the method then resolves to. */
export function reportBadArgument(element: Element, name: string, value: unknown, allowed: string): false {
  reportError(element, 'bad-argument', `Bad ${name} ${quoteForError(value)}. Use ${allowed}.`);
  return false;
}
