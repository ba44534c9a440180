import { recordFinishedGame } from '../../src/coach/games/game-list.ts';
import { storePluginEntries } from '../../src/match/round-edits.ts';
import { logRound } from '../../src/storage/results.ts';
import { GAMES } from './games.js';

/** Stores the rounds numbered `from` up to `to` in a save, as their last moves would. */
export function keepRounds(save, from, to) {
  for (let index = from; index < to; index++) {
    const round = { id: `round ${index}`, mode: 'hard', human: 'black', transcript: GAMES.G };
    save.history = {
      ...save.history,
      logs: logRound(save.history.logs, save.device, round.id, { outcome: 'hard lost' }),
    };
    storePluginEntries(save, [recordFinishedGame(round)]);
  }
  return true;
}
