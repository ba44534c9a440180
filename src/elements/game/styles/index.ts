import { pieceStyles } from '../../art/pieces.js';
import { spokenStyles } from '../../shared/live-region.js';
import { controlStyles, rootStyles } from '../../shared/styles.js';
import { arcadeLayoutStyles } from '../arcade/layout-styles.js';
import { arcadeStyles } from '../arcade/styles.js';
import { contrastStyles } from './contrast.js';
import { dialogStyles } from './dialog.js';
import { frameStyles } from './frame.js';
import { nookLayoutStyles } from '../nook/layout-styles.js';
import { nookSheetStyles } from '../nook/sheet-styles.js';
import { nookStyles } from '../nook/styles.js';

export const styles = [
  rootStyles,
  controlStyles,
  spokenStyles,
  pieceStyles,
  frameStyles,
  dialogStyles,
  nookStyles,
  nookSheetStyles,
  nookLayoutStyles,
  arcadeStyles,
  arcadeLayoutStyles,
  contrastStyles,
];
