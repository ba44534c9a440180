import { define } from '../../elements/shared/define.js';
import type { GameServices, Page, Subject } from '../../plugins/plugin.js';
import { noteAccuracy } from '../games/game-list.js';
import type { Searches } from './review-game.js';
import { ReviewScreen, type ReviewRequest } from './screen/review-screen.js';

/** Has the finished review store the person's accuracy with that game in My games. */
function withAccuracyNoted(game: GameServices, subject?: Subject): ReviewRequest | undefined {
  if (!subject?.human) return subject;
  const { human } = subject;
  return {
    onReviewed: ({ accuracy }) => void game.write((save) => noteAccuracy(save, subject, Math.round(accuracy[human]))),
    ...subject,
  };
}

export function createReviewPage(game: GameServices, subject: Subject | undefined, searches: Searches): Page {
  define('reversi-coach-review', ReviewScreen);
  return new ReviewScreen(game, withAccuracyNoted(game, subject), searches);
}
