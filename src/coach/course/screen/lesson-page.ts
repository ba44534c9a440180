import { defineElement } from '../../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../../plugins/plugin.js';
import { LessonScreen } from './lesson-screen.js';

export function createLessonPage(game: GameApi): PluginPage {
  defineElement('reversi-coach-lesson', LessonScreen);
  return new LessonScreen(game);
}
