import type { Mode, ModeRules, Prize } from './modes.js';

export const HELPS = ['undo', 'hint', 'restart'] as const;

export type Help = (typeof HELPS)[number];

/** Coins for each help. One that is not listed is not offered. */
export type HelpPrices = Partial<Record<Help, number>>;

/** A host's own prices, in whole coins from 0. What is left out keeps its default. */
export interface Prices {
  hint?: number;
  undo?: number;
  restart?: number;
}

/** A host's own prizes, in whole coins from 0. What is left out keeps its default. */
export type Prizes = Partial<Record<Exclude<Mode, 'two-players' | 'opponent' | 'friend'>, Partial<Prize>>> & {
  puzzle?: { win?: number };
  lesson?: { win?: number };
};

/** The amounts that a host has set. */
export interface Pricing {
  prices?: Prices;
  prizes?: Prizes;
  /** Whether the wallet is the host's own, which pays for the Rival, the puzzle and lessons only what `prizes` names. */
  isHosted?: boolean;
  hasNoCoins?: boolean;
}

/** It counts as a host's that names no prize, so that no plugin pays one. */
export const NO_COINS: Pricing = { prices: { hint: 0, undo: 0, restart: 0 }, isHosted: true, hasNoCoins: true };

const NO_PRIZE: Prize = { win: 0, draw: 0 };

export function prizeForResult(
  mode: Mode,
  rules: ModeRules | undefined,
  { prizes, isHosted, hasNoCoins }: Pricing,
  level = 0,
): Prize {
  if (hasNoCoins) return NO_PRIZE;
  const byMode: Partial<Record<Mode, Partial<Prize>>> | undefined = prizes;
  const own = byMode?.[mode];
  const { prize = NO_PRIZE, prizePerLevel: step } = rules ?? {};
  if (!step) return { ...prize, ...own };
  const usual = { win: prize.win + level * step.win, draw: prize.draw + level * step.draw };
  return { ...(isHosted ? NO_PRIZE : usual), ...own };
}
