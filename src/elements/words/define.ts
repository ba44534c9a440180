import '../board/define.js';
import { defineElement } from '../shared/define.js';
import { BoardInWordsButton } from './words-control.js';
import { BoardInWordsSheet } from './words-sheet.js';

defineElement('reversi-words-sheet', BoardInWordsSheet);
defineElement('reversi-words', BoardInWordsButton);
