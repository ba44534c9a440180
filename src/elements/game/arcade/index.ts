import type { EditionLayout } from '../layout.js';
import { renderArcadeHeader } from './header.js';
import { arcadeLayoutStyles } from './layout-styles.js';
import { arcadePaletteStyles } from './palette-styles.js';
import { renderArcadeRound } from './round.js';
import { arcadeStyles } from './styles.js';

export const arcadeLayout: EditionLayout = {
  styles: [arcadePaletteStyles, arcadeStyles, arcadeLayoutStyles],
  header: renderArcadeHeader,
  round: renderArcadeRound,
  ringed: ({ steps, human }) => steps.findLast(({ side }) => side !== human)?.square,
  restartLabel: 'newGame',
  nextRoundLabel: 'newGame',
};
