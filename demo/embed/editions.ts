import type { Edition, Mode } from '../reversi.js';

export interface Offer {
  /** The name of each value of `mode`. The empty one leaves the attribute out. */
  modes: Partial<Record<Mode | '', string>>;
  /** Where each colour picker starts. */
  colours: Record<string, string>;
  /** Where the light theme differs. */
  lightColours: Record<string, string>;
}

export const OFFERS: Record<Edition, Offer> = {
  nook: {
    modes: {
      '': 'The menu',
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
      master: 'Master',
      'two-players': 'Two players',
    },
    colours: {
      '--reversi-table': '#2c170d',
      '--reversi-square': '#2e1b10',
      '--reversi-frame': '#cf9a55',
      '--reversi-accent': '#ffcf5c',
    },
    lightColours: { '--reversi-table': '#fffdf8', '--reversi-accent': '#f5b324' },
  },
  arcade: {
    modes: { '': 'Casual', thoughtful: 'Thoughtful', master: 'Master' },
    colours: {
      '--reversi-table': '#0b100f',
      '--reversi-square': '#11593d',
      '--reversi-frame': '#161e1c',
      '--reversi-accent': '#ffb938',
    },
    lightColours: { '--reversi-table': '#ffffff', '--reversi-accent': '#e89a00' },
  },
};
