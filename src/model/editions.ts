import type { Help, Mode } from '../storage/save.js';

export interface EditionRules {
  /** In menu order. Master is offered only with the coach. */
  modes: readonly Mode[];
  /** Where play begins when no mode is asked for. Without one, there is a menu. */
  defaultMode?: Mode;
  /** A help that is not listed is not offered. */
  prices: Partial<Record<Help, number>>;
  /** Whether there are coins, records, an alternating opener and a round kept for each mode. */
  keepsScore: boolean;
}

export const EDITIONS = {
  nook: {
    modes: ['easy', 'medium', 'hard', 'master', 'two-players'],
    prices: { undo: 10, hint: 15, restart: 5 },
    keepsScore: true,
  },
  arcade: {
    modes: ['casual', 'thoughtful', 'master'],
    defaultMode: 'casual',
    prices: { restart: 0 },
    keepsScore: false,
  },
} as const satisfies Record<string, EditionRules>;

export const PRIZES: Partial<Record<Mode, { win: number; draw: number }>> = {
  easy: { win: 5, draw: 2 },
  medium: { win: 10, draw: 5 },
  hard: { win: 25, draw: 15 },
  master: { win: 50, draw: 25 },
};
