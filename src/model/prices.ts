export const HELPS = ['undo', 'hint', 'restart'] as const;

export type Help = (typeof HELPS)[number];

/** Coins for each help. One that is not listed is not offered. */
export type HelpPrices = Partial<Record<Help, number>>;
