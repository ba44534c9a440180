import { pieceStyles } from '../../art/pieces.js';
import { controlStyles } from '../../shared/control-styles.js';
import { screenReaderOnlyStyles } from '../../shared/live-region.js';
import { rootStyles } from '../../shared/root-styles.js';
import { EDITION_LAYOUTS } from '../layouts.js';
import { contrastStyles } from './contrast.js';
import { dialogStyles } from './dialog.js';
import { frameStyles } from './frame.js';
import { wordsStyles } from './words.js';

export const styles = [
  rootStyles,
  controlStyles,
  screenReaderOnlyStyles,
  pieceStyles,
  frameStyles,
  dialogStyles,
  wordsStyles,
  ...Object.values(EDITION_LAYOUTS).flatMap((layout) => layout.styles),
  contrastStyles,
];
