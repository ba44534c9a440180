import { define } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import type { Searches } from '../review/review-game.js';
import { PracticeScreen } from './practice-screen.js';

export function createPracticePage(game: GameApi, searches: Searches): PluginPage {
  define('reversi-coach-practice', PracticeScreen);
  return new PracticeScreen(game, searches);
}
