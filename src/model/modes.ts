/** The highest level of a mode that has levels. The lowest is 1. */
export const TOP_LEVEL = 20;

export const isValidLevel = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= TOP_LEVEL;

/** Coins for a result. A loss pays nothing. */
export interface Prize {
  win: number;
  draw: number;
}

export interface ModeRules {
  /** The names of the editions that offer it. */
  editions: readonly string[];
  /** Who plays the other side: the engine's level of this name, the host's own, or a person. Absent for a plugin's. */
  opponent?: 'engine' | 'host' | 'person';
  prize?: Prize;
  /** What each level adds to the prize. Only a mode with levels has it. */
  prizePerLevel?: Prize;
}

/** The game's own modes, in menu order. A mode's name is also the key of its text. */
const TABLE = {
  easy: { editions: ['nook'], opponent: 'engine', prize: { win: 5, draw: 2 } },
  medium: { editions: ['nook'], opponent: 'engine', prize: { win: 10, draw: 5 } },
  hard: { editions: ['nook'], opponent: 'engine', prize: { win: 25, draw: 15 } },
  casual: { editions: ['arcade'], opponent: 'engine' },
  thoughtful: { editions: ['arcade'], opponent: 'engine' },
  'two-players': { editions: ['nook'], opponent: 'person' },
  opponent: { editions: [], opponent: 'host' },
} satisfies Record<string, ModeRules>;

/** A level of the computer, two people on one device, a friend by link, or the host's own opponent. */
export type Mode = keyof typeof TABLE | 'rival' | 'master' | 'friend';

export type ModeTable = Partial<Record<Mode, ModeRules>>;

export const MODES: ModeTable = TABLE;

export const modesOfEdition = (edition: string, table = MODES): Mode[] =>
  (Object.keys(table) as Mode[]).filter((mode) => table[mode]?.editions.includes(edition));

export const isBetweenPeople = (mode: Mode): boolean => MODES[mode]?.opponent === 'person';
