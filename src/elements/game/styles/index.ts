import { pieceStyles } from '../../art/pieces.js';
import { spokenStyles } from '../../live-region.js';
import { controlStyles, rootStyles } from '../../shared-styles.js';
import { arcadeLayoutStyles } from './arcade-layout.js';
import { arcadeStyles } from './arcade.js';
import { contrastStyles } from './contrast.js';
import { dialogStyles } from './dialog.js';
import { frameStyles } from './frame.js';
import { nookLayoutStyles } from './nook-layout.js';
import { nookSheetStyles } from './nook-sheet.js';
import { nookStyles } from './nook.js';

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
