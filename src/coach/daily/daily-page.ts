import { ReversiPuzzle } from '../../elements/puzzle/reversi-puzzle.js';
import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import { DailyScreen } from './daily-screen.js';

export function createDailyPage(game: GameApi): PluginPage {
  // The game has defined the board, and the article's script may have defined this too.
  defineElement('reversi-puzzle', ReversiPuzzle);
  defineElement('reversi-coach-daily', DailyScreen);
  return new DailyScreen(game);
}
