import type { Layout } from '../layout.js';
import { nookPluginStyles } from './plugin-styles.js';
import { header } from './header.js';
import { nookLayoutStyles } from './layout-styles.js';
import { menu } from './menu.js';
import { renderNookRound } from './round.js';
import { nookSheetStyles } from './sheet-styles.js';
import { nookStyles } from './styles.js';
import { nookWordsStyles } from './words-styles.js';

export const nook: Layout = {
  styles: [nookStyles, nookSheetStyles, nookLayoutStyles, nookWordsStyles, nookPluginStyles],
  header,
  menu,
  round: renderNookRound,
  ringed: ({ steps }) => steps.at(-1)?.square,
  restartLabel: 'restart',
  nextRoundLabel: 'playAgain',
};
