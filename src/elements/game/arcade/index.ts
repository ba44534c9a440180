import type { Layout } from '../layout.js';
import { header } from './header.js';
import { arcadeLayoutStyles } from './layout-styles.js';
import { arcadePaletteStyles } from './palette-styles.js';
import { renderArcadeRound } from './round.js';
import { arcadeStyles } from './styles.js';

export const arcade: Layout = {
  styles: [arcadePaletteStyles, arcadeStyles, arcadeLayoutStyles],
  header,
  round: renderArcadeRound,
  ringed: ({ steps, human }) => steps.findLast(({ side }) => side !== human)?.square,
  restartLabel: 'newGame',
  nextRoundLabel: 'newGame',
};
