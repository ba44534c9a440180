import { keepGame } from '../../src/coach/games/game-list.ts';
import { writeEntries } from '../../src/storage/entries.ts';
import { listResult } from '../../src/storage/results.ts';
import { GAMES } from './games.js';

/** Books the rounds numbered `from` up to `to` in a save, as their last moves would. */
export function keepRounds(save, from, to) {
  for (let index = from; index < to; index++) {
    const round = { id: `round ${index}`, mode: 'hard', human: 'black', transcript: GAMES.G };
    listResult(save, round.mode, round);
    writeEntries(save, keepGame(round, save));
  }
  return true;
}
