import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import { BoardScreen } from './board-screen.js';
import type { ScoreMoves } from './scores.js';

export function createBoardPage(game: GameApi, scoreMoves: ScoreMoves): PluginPage {
  defineElement('reversi-coach-board', BoardScreen);
  return new BoardScreen(game, scoreMoves);
}
