// Keeps the game and the browser's history in step. A further screen takes a depth in place.ts and an opener in screens.ts.
import { Queue } from '../../../src/runtime/queue.js';
import type { Position, ReversiGame } from '../../reversi.js';
import { loadCoach } from '../../shared/coach.js';
import { Notice } from '../../shared/notice.js';
import type { Entries } from './entries.js';
import { DEPTHS, isForCoach, isSamePlace, type Trail } from './place.js';
import { openersFor } from './screens.js';
import { watchPlace } from './watch.js';

/** Call it once the game has its first screen. */
export async function keepAddress(game: ReversiGame, entries: Entries, start: Position): Promise<void> {
  const queue = new Queue();
  const notice = new Notice('alert');
  const openers = openersFor(game, start);
  const placeOnShow = watchPlace(game, () => void queue.run(record));
  /** Moves of the visitor through the history that the game has yet to follow. */
  let movesOwed = 0;

  async function record(): Promise<void> {
    if (!movesOwed) await entries.moveTo(placeOnShow());
  }

  /** Opens the trail's last place, over the one before it, so that the game's own back arrow leads there. */
  async function open(trail: Trail): Promise<unknown> {
    const place = trail.at(-1);
    if (!place || (!place.isLink && isSamePlace(place, placeOnShow()))) return undefined;
    if (isForCoach(place)) await loadCoach();
    if (!place.isLink) await open(trail.slice(0, -1));
    return openers[place.screen](place);
  }

  async function backOutTo(depth: number): Promise<void> {
    if (DEPTHS[placeOnShow().screen] > depth && (await game.back())) await backOutTo(depth);
  }

  async function follow(): Promise<void> {
    const { trail, place } = entries;
    await backOutTo(DEPTHS[place.screen]);
    const refusal = await open(trail);
    movesOwed--;
    // Wherever the game has ended up, the address names that.
    await record();
    if (typeof refusal === 'string') notice.show(refusal);
  }

  function followMove(): Promise<void> {
    notice.hide();
    movesOwed++;
    return queue.run(follow);
  }

  entries.onMove = () => void followMove();
  await followMove();
}
