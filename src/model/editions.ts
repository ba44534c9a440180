import type { Mode } from './modes.js';
import type { HelpPrices } from './prices.js';

export interface EditionRules {
  /** Gems on wood, or discs on felt. */
  pieces: 'gems' | 'discs';
  /** Where play begins when no mode is asked for. Without one, there is a menu. */
  defaultMode?: Mode;
  prices: HelpPrices;
  /** Whether there are coins, records, sound, an alternating opener and a round kept for each mode. */
  keepsScore: boolean;
}

const TABLE = {
  nook: { pieces: 'gems', prices: { undo: 10, hint: 15, restart: 5 }, keepsScore: true },
  arcade: { pieces: 'discs', defaultMode: 'casual', prices: { restart: 0 }, keepsScore: false },
} satisfies Record<string, EditionRules>;

/** The Nook is played with gems on wood, the Arcade with discs on felt. */
export type Edition = keyof typeof TABLE;

export const EDITIONS: Record<Edition, EditionRules> = TABLE;

export const EDITION_NAMES = Object.keys(EDITIONS) as Edition[];
