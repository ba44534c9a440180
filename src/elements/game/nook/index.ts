import type { EditionLayout } from '../layout.js';
import { renderNookHeader } from './header.js';
import { nookLayoutStyles } from './layout-styles.js';
import { renderNookMenu } from './menu.js';
import { nookPluginStyles } from './plugin-styles.js';
import { renderNookRound } from './round.js';
import { nookSheetStyles } from './sheet-styles.js';
import { nookStyles } from './styles.js';
import { nookWordsStyles } from './words-styles.js';

export const nookLayout: EditionLayout = {
  styles: [nookStyles, nookSheetStyles, nookLayoutStyles, nookWordsStyles, nookPluginStyles],
  header: renderNookHeader,
  menu: renderNookMenu,
  round: renderNookRound,
  ringed: ({ steps }) => steps.at(-1)?.square,
  restartLabel: 'restart',
  nextRoundLabel: 'playAgain',
};
