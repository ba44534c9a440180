import { BOARD_TEXTS, REPORT_TEXTS } from '../../i18n/en/board.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = { ...BOARD_TEXTS, ...REPORT_TEXTS };

export type BoardText = Translate<typeof ENGLISH>;

type Key = keyof typeof ENGLISH;

/** Whether a host replaced the general text but not the particular one. The general one is then used. */
export function isOnlyGeneralTextOverridden(text: BoardText, general: Key, particular: Key): boolean {
  const isEnglish = (key: Key): boolean => (text as (key: Key) => string)(key) === ENGLISH[key];
  return isEnglish(particular) && !isEnglish(general);
}

/** "d4, e5 and f6". */
export function formatList(text: BoardText, items: readonly string[]): string {
  const last = items[items.length - 1];
  return items.length > 1 ? text('listAnd', { first: items.slice(0, -1).join(', '), last }) : last;
}
