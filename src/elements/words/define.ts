import '../board/define.js';
import { define } from '../shared/define.js';
import { WordsControl } from './words-control.js';
import { WordsSheet } from './words-sheet.js';

define('reversi-words-sheet', WordsSheet);
define('reversi-words', WordsControl);
