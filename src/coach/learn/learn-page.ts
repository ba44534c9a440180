import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import { LearnScreen } from './learn-screen.js';

export function createLearnPage(game: GameApi): PluginPage {
  defineElement('reversi-coach-learn', LearnScreen);
  return new LearnScreen(game);
}
