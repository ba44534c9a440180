import type { ReversiGame } from '../../reversi.js';
import type { Place } from './place.js';

const EMPTY_REVIEW: Place = { screen: 'review', mode: null, game: null };

/** Gives a way to ask where the game is, and calls `onChange` when that may have changed. */
export function watchPlace(game: ReversiGame, onChange: () => void): () => Place {
  let review = EMPTY_REVIEW;
  let isPractice = false;

  /** The Arcade remembers nothing, so its opponent stays out of the address. */
  const modeOnShow = (): Place['mode'] => (game.edition === 'arcade' ? null : game.state.mode);

  game.addEventListener('reversi-review', ({ detail }) => {
    review = { screen: 'review', mode: modeOnShow(), game: detail.transcript, human: detail.human };
  });
  game.addEventListener('reversi-start', ({ detail }) => (isPractice = !!detail.practice));
  game.addEventListener('reversi-screen', ({ detail }) => {
    // A practice round returns to the review as it was. Any other review has yet to name its game.
    if (detail.screen === 'review' && !isPractice) review = EMPTY_REVIEW;
    isPractice = false;
  });
  for (const type of ['reversi-screen', 'reversi-start', 'reversi-review']) game.addEventListener(type, onChange);

  return () => {
    const { screen } = game.state;
    if (screen === 'review') return review;
    return isPractice ? { ...review, screen: 'practice' } : { screen, mode: modeOnShow(), game: null };
  };
}
