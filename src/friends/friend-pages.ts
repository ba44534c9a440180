import { defineElement } from '../elements/shared/define.js';
import type { GameApi, PluginPage } from '../plugins/plugin.js';
import { FriendGameScreen } from './game-screen.js';
import { FriendListScreen } from './list-screen.js';

export function createListPage(game: GameApi): PluginPage {
  defineElement('reversi-friends-list', FriendListScreen);
  return new FriendListScreen(game);
}

export function createGamePage(game: GameApi): PluginPage {
  defineElement('reversi-friends-game', FriendGameScreen);
  return new FriendGameScreen(game);
}
