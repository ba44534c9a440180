// The spacing of the Rival's levels, how closely it matches modelled players, and its habits. It takes about five minutes.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { scoreOf } from './match.js';
import { CpuMeter, percentile } from './measure.js';
import { MODELLED_PLAYERS } from './modelled-players.js';
import { career, marginsOf, rival, watched } from './rival-games.js';

const { chooseMove, TOP_LEVEL } = await importBundled('src/engine/index.ts', 'src/model/modes.ts');

const GAMES = 200;
const CAREERS = 4;
const ROUNDS = 60;
const SETTLING_ROUNDS = 10;
/** Each match has seeds of its own. The levels were tuned on seeds from five million up. */
const SEEDS_PER_MATCH = 1000;

let matches = 0;
const nextSeeds = () => SEEDS_PER_MATCH * matches++;
const play = (first, second) => marginsOf(first, second, GAMES, nextSeeds());
const engine = (level) => (position, seed) => chooseMove(position, level, seed);
const medianMargin = (margins) => percentile(margins.map(Math.abs), 50);
const percent = (target) => ({ unit: '%', ...target });

async function firstToBeatMedium(report) {
  for (let level = 1; level < TOP_LEVEL; level++) {
    const score = scoreOf(await play(rival(level), engine('medium')));
    report(`Level ${level} against Medium`, score, percent());
    if (score > 50) return level;
  }
  return TOP_LEVEL;
}

async function spacingAndHabits(report) {
  const careful = await firstToBeatMedium(report);
  for (let level = 3; level <= TOP_LEVEL; level++) {
    const { play: player, habits } = level < careful ? { play: rival(level) } : watched(rival(level));
    const score = scoreOf(await play(player, rival(level - 2)));
    report(`Level ${level} against level ${level - 2}`, score, percent({ min: 62, max: 88 }));
    if (!habits) continue;
    const { gamesWithDiagonal, clearCorners, taken } = habits;
    report('  Games with an early diagonal move', (100 * gamesWithDiagonal.size) / GAMES, percent({ max: 10 }));
    report(`  Clearly best corners taken, of ${clearCorners}`, (100 * taken) / clearCorners, percent({ min: 90 }));
  }
}

async function ends(report) {
  report('Level 1 against Easy', scoreOf(await play(rival(1), engine('easy'))), percent({ max: 45 }));
  const times = [];
  async function timedTop(position, seed) {
    const meter = new CpuMeter();
    const move = await meter.time(() => rival(TOP_LEVEL)(position, seed));
    times.push(meter.ms);
    return move;
  }
  report(`Level ${TOP_LEVEL} against Hard`, scoreOf(await play(timedTop, engine('hard'))), percent({ min: 85 }));
  report('  CPU time of a reply, 99th percentile', percentile(times, 99), { unit: ' ms', max: 150 });
}

async function modelled(name, player, report) {
  const rounds = [];
  for (let each = 0; each < CAREERS; each++) {
    rounds.push(...(await career(player, ROUNDS, nextSeeds())).slice(SETTLING_ROUNDS));
  }
  const margins = rounds.map(({ margin }) => margin);
  const levels = rounds.map(({ level }) => level);
  report(`${name}, in rounds 11 to 60`, scoreOf(margins), percent({ min: 40, max: 60 }));
  report('  Median level', percentile(levels, 50), { digits: 0 });
  const againstHard = await play(player, engine('hard'));
  report('  Score against Hard', scoreOf(againstHard), percent());
  report('  Median margin against Hard, won or lost', medianMargin(againstHard), { digits: 0 });
  const target = scoreOf(againstHard) < 50 ? { under: medianMargin(againstHard) / 2 } : {};
  report('  Median margin against the Rival, won or lost', medianMargin(margins), { digits: 0, ...target });
}

export default async function rivalSuite({ report }) {
  await spacingAndHabits(report);
  await ends(report);
  for (const [name, player] of Object.entries(MODELLED_PLAYERS)) await modelled(name, player, report);
}
