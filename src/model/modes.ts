/** The highest level of a mode that has levels. The lowest is 1. */
export const TOP_LEVEL = 20;

export const isLevel = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= TOP_LEVEL;

/** A set of modes that an edition can offer. */
export type Lineup = 'nook' | 'arcade';

/** Coins for a result. A loss pays nothing. */
export interface Prize {
  win: number;
  draw: number;
}

export interface ModeRules {
  lineups: readonly Lineup[];
  /** Who plays the other side: the engine's level of this name, the coach's, the host's own, or a person. */
  opponent: 'engine' | 'coach' | 'host' | 'person';
  prize?: Prize;
  /** What each level adds to the prize. Only a mode with levels has it. */
  prizePerLevel?: Prize;
}

/** The one table of modes, in menu order. A mode's name is also the key of its text. */
const TABLE = {
  rival: { lineups: ['nook'], opponent: 'coach', prize: { win: 3, draw: 0 }, prizePerLevel: { win: 2, draw: 1 } },
  easy: { lineups: ['nook'], opponent: 'engine', prize: { win: 5, draw: 2 } },
  medium: { lineups: ['nook'], opponent: 'engine', prize: { win: 10, draw: 5 } },
  hard: { lineups: ['nook'], opponent: 'engine', prize: { win: 25, draw: 15 } },
  casual: { lineups: ['arcade'], opponent: 'engine' },
  thoughtful: { lineups: ['arcade'], opponent: 'engine' },
  master: { lineups: ['nook', 'arcade'], opponent: 'coach', prize: { win: 50, draw: 25 } },
  'two-players': { lineups: ['nook'], opponent: 'person' },
  opponent: { lineups: [], opponent: 'host' },
} satisfies Record<string, ModeRules>;

/** A level of the computer, two people on one device, or the host's own opponent. */
export type Mode = keyof typeof TABLE;

export const MODES: Record<Mode, ModeRules> = TABLE;

export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const modesIn = (lineup: Lineup): Mode[] => MODE_NAMES.filter((mode) => MODES[mode].lineups.includes(lineup));

export const needsCoach = (mode: Mode): boolean => MODES[mode].opponent === 'coach';

export const hasLevels = (mode: Mode): boolean => !!MODES[mode].prizePerLevel;

export const isBetweenPeople = (mode: Mode): boolean => mode === 'two-players';
