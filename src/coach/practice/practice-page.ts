import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import type { ReviewSearcher } from '../review/move-scores.js';
import { PracticeScreen } from './practice-screen.js';

export function createPracticePage(game: GameApi, searches: ReviewSearcher): PluginPage {
  defineElement('reversi-coach-practice', PracticeScreen);
  return new PracticeScreen(game, searches);
}
