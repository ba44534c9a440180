import { MODES, type Mode, type Prize } from './modes.js';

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
export type Prizes = Partial<Record<Exclude<Mode, 'two-players' | 'opponent'> | 'rival', Partial<Prize>>> & {
  puzzle?: { win?: number };
};

/** The amounts that a host has set. */
export interface Tariff {
  prices?: Prices;
  prizes?: Prizes;
}

export function prizeIn(mode: Mode, { prizes }: Tariff): Prize {
  const own = (prizes as Partial<Record<Mode, Partial<Prize>>> | undefined)?.[mode];
  return { win: 0, draw: 0, ...MODES[mode].prize, ...own };
}
