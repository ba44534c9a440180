// How strong the levels are against each other, against a model of a person, and against another program.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { casualPerson } from './casual-person.js';
import { GRHINO, startGrhino } from './grhino.js';
import { playMatch, readOpenings } from './match.js';

const { bestMove, chooseMove } = await importBundled('src/engine/index.ts');

const GAMES = 1000;
const SLOW_GAMES = 400;

const level = (name) => (position, seed) => chooseMove(position, name, seed);
const fromStart = (games) => Array(games / 2).fill('');

async function againstGrhino(data) {
  const grhino = startGrhino(4);
  try {
    return await playMatch(bestMove, grhino.play, readOpenings(data, SLOW_GAMES / 2));
  } finally {
    grhino.stop();
  }
}

export default async function levels({ data, report, skip }) {
  for (const [name, first, second, games, target] of [
    ['Medium against Easy', level('medium'), level('easy'), GAMES, { min: 84, max: 94 }],
    ['The casual model against Medium', casualPerson, level('medium'), GAMES, { min: 35, max: 60 }],
    ['Hard, slips included, against Medium', level('hard'), level('medium'), SLOW_GAMES, { min: 92 }],
    ['Thoughtful against Casual', level('thoughtful'), level('casual'), GAMES, { min: 94 }],
  ]) {
    report(`${name}, ${games} games`, await playMatch(first, second, fromStart(games)), { unit: '%', ...target });
  }

  const name = `Hint's search against GRhino at depth 4, ${SLOW_GAMES} games`;
  if (!GRHINO) skip(name, 'gtp-rhino is not installed');
  else if (!data) skip(name, 'give --data <folder with xot-openings.txt>');
  else report(name, await againstGrhino(data), { unit: '%', min: 85 });
}
