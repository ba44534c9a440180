import { define } from '../../elements/shared/define.js';
import type { PluginScreen } from '../../plugins/plugin.js';
import type { ReviewRequest } from '../review/index.js';
import { GamesScreen } from './games-screen.js';
import { noteAccuracy } from './game-list.js';
import { gamesRow } from './words.js';

export const gamesScreen: PluginScreen = {
  createPage(game) {
    define('reversi-coach-games', GamesScreen);
    return new GamesScreen(game);
  },
  menuRow: gamesRow,
};

/** The review, which from now on leaves the person's accuracy with the kept game that it was opened on. */
export const notingAccuracy = (review: PluginScreen): PluginScreen => ({
  createPage(game, subject) {
    if (!subject?.human) return review.createPage(game, subject);
    const { human } = subject;
    const request: ReviewRequest = {
      ...subject,
      onReviewed: ({ accuracy }) => void game.write((save) => noteAccuracy(save, subject, Math.round(accuracy[human]))),
    };
    return review.createPage(game, request);
  },
});
