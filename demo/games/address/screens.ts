import type { Position, ReversiGame, Square } from '../../reversi.js';
import { text } from '../../texts/index.js';
import type { Place, Screen } from './place.js';

/** Brings the game to a place, from the one before it on the trail. Resolves to words if the visitor is owed a reason. */
type Opener = (place: Place) => Promise<unknown>;

export type Openers = Record<Screen, Opener>;

/** Only a finished game may be linked, since the review of an unfinished one would play a round for its owner. */
function faultIn(transcript: string, start: Position): string | undefined {
  let position = start;
  for (const [index, square] of (transcript.match(/..?/g) ?? []).entries()) {
    if (!position.legalMoves().includes(square as Square)) return text('linkBadMove', { count: index + 1 });
    position = position.play(square as Square);
  }
  return position.turn ? text('linkUnfinished') : undefined;
}

export function openersFor(game: ReversiGame, start: Position): Openers {
  async function round({ mode, isLink }: Place): Promise<void> {
    // A link asks for a game. Back, Forward and a reload bring an end card back.
    if (mode) await (isLink ? game.start(mode) : game.resume(mode));
  }

  async function review({ game: transcript, human, isLink }: Place): Promise<string | undefined> {
    if (transcript === null) return undefined;
    const fault = isLink && faultIn(transcript, start);
    if (fault) return fault;

    const { state } = game;
    const isUnderWay = state.screen === 'round' && !state.result;
    // A review never opens over play. The Nook keeps its round behind the menu, and the Arcade would lose it.
    if (isUnderWay && game.edition !== 'arcade') await game.menu();
    else if (isUnderWay && state.transcript) return text('linkDuringRound');

    const isOwn = !isLink && state.result && state.transcript === transcript;
    const isOpen = await (isOwn ? game.review() : game.review(transcript, { human }));
    return isOpen ? undefined : text('linkNoReview');
  }

  return {
    menu: () => game.menu(),
    round,
    games: () => game.showGames(),
    puzzle: () => game.showPuzzle(),
    review,
    // A practice round is not saved, so its entry gives the review that it began from.
    practice: review,
  };
}
