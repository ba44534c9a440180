// What an author has typed into the form, and how it is kept over a reload.
import { asRecord } from '../../src/runtime/fields.js';

export const BOARD_KINDS = ['diagram', 'replay', 'puzzle', 'daily'] as const;

export type BoardKind = (typeof BOARD_KINDS)[number];

/** The fields for one tag, or for one step of a lesson. Each has the id of its control, and is empty if left alone. */
export const EMPTY_DRAFT = {
  /** A step's `BoardKind`, if it has a board. */
  board: '',
  heading: '',
  text: '',
  /** A game or a position, in any form that the readers know. */
  source: '',
  step: '',
  marks: '',
  arrows: '',
  solution: '',
  caption: '',
};

export type Draft = typeof EMPTY_DRAFT;

export const DRAFT_FIELDS = Object.keys(EMPTY_DRAFT) as (keyof Draft)[];

export interface Work {
  drafts: Draft[];
  /** The draft in the form. */
  current: number;
  edition: string;
  language: string;
}

const KEY = 'reversi-elements:embed';

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function toDraft(stored: unknown): Draft {
  return Object.fromEntries(DRAFT_FIELDS.map((name) => [name, textOf(asRecord(stored)[name])])) as Draft;
}

export function loadWork(): Work {
  let stored: Record<string, unknown> = {};
  try {
    stored = asRecord(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    // The browser blocks storage, or the entry is damaged: the form starts empty.
  }
  const drafts = (Array.isArray(stored.drafts) && stored.drafts.length ? stored.drafts : [{}]).map(toDraft);
  const current = Math.max([...drafts.keys()].indexOf(stored.current as number), 0);
  return { drafts, current, edition: textOf(stored.edition), language: textOf(stored.language) };
}

/** False if the browser would not store it. */
export function saveWork(work: Work): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
