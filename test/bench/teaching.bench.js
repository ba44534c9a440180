// What the coach teaches modelled players, in games that its rules and weights were not tuned on.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { confirm } from '../coach/ideas/confirm.js';
import { BEGINNERS, PLANTED, STRONG } from './modelled-beginners.js';
import { FIRST_SEED, playGame } from './review-games.js';

const coach = await importBundled(
  ...['ideas/index', 'habit/habit', 'habit/tally', 'habit/own-moves', 'review/verdicts', 'search/searcher'].map(
    (name) => `src/coach/${name}.ts`,
  ),
  ...['engine/levels', 'engine/replay', 'i18n/en/ideas', 'i18n/translator'].map((name) => `src/${name}.ts`),
);
const { wasm, weights } = await kernelBytes();
const searcher = await coach.Searcher.load(wasm, weights);
const text = coach.createTranslator(coach.IDEA_TEXTS, () => ({ lang: 'en' }));

const TRIALS = 10;
const OPPONENTS = ['easy', 'medium', 'hard'];

const percent = (items, isSo) => (100 * items.filter(isSo).length) / items.length;

/** For each trial, one of the models' own moves in five games, with both colours and against each opponent. */
async function trialsOf(players, count) {
  const trials = [];
  for (let seed = FIRST_SEED; trials.length < count;) {
    const games = [];
    for (; games.length < coach.GAMES_PER_HABIT; seed++) {
      const side = seed % 2 ? 'white' : 'black';
      const computer = (position, each) => coach.chooseMove(position, OPPONENTS[seed % OPPONENTS.length], each);
      const player = players[trials.length % players.length];
      const { start, moves } = await playGame({ black: computer, white: computer, [side]: player }, seed);
      const own = coach.playMoves(start, moves).filter((step) => step.side === side);
      games.push(await coach.judgeMoves(searcher, own));
    }
    trials.push(games);
  }
  return trials;
}

const habitsIn = (trials) =>
  Promise.all(
    trials.map(async (games) => coach.costliestHabit(await Promise.all(games.map(coach.countMistakesByIdea)))?.idea),
  );

function isConfirmed({ reason, square }) {
  try {
    confirm(reason, coach.explainMistake(reason, text, { side: 'Ruby', other: 'Sapphire' }));
    return reason.played[0].square === square;
  } catch (error) {
    console.error(reason.code, String(reason.played[0].before), square, error.message);
    return false;
  }
}

const NINE_IN_TEN = { unit: '%', digits: 0, min: 90 };

const shareExplained = (games) => percent(games.flat().filter(coach.isMistake), ({ reason }) => reason);
const mistakesIn = (games) => games.flat().filter(coach.isMistake).length;
const hasThree = (moves) => moves.filter(({ reason }) => reason).length >= 3;

export default async function teaching({ report }) {
  const beginners = (await trialsOf(BEGINNERS, 2 * BEGINNERS.length)).flat();
  report(`Beginners’ mistakes with a reason, of ${mistakesIn(beginners)}`, shareExplained(beginners), {
    unit: '%',
    min: 65,
  });
  report(`Their games with three such, of ${beginners.length}`, percent(beginners, hasThree), NINE_IN_TEN);

  const planted = [];
  for (const [name, { idea, players }] of Object.entries(PLANTED)) {
    const trials = await trialsOf(players, TRIALS);
    const named = percent(await habitsIn(trials), (habit) => habit === idea);
    report(`Planted ${name} is named, in ${TRIALS} trials`, named, NINE_IN_TEN);
    planted.push(...trials.flat());
  }
  report(`Their mistakes with a reason, of ${mistakesIn(planted)}`, shareExplained(planted), { unit: '%' });
  report(`Their games with three such, of ${planted.length}`, percent(planted, hasThree), { unit: '%', digits: 0 });

  const strong = await trialsOf(STRONG, TRIALS);
  const unnamed = percent(await habitsIn(strong), (habit) => !habit);
  report(`A strong player is given no habit, in ${TRIALS} trials`, unnamed, NINE_IN_TEN);

  const explained = [beginners, planted, strong].flat(3).filter(({ reason }) => reason);
  const confirmed = percent(explained, isConfirmed);
  report(`Reasons that the board confirms, of ${explained.length}`, confirmed, { unit: '%', min: 100 });
}
