// What the review says of games that it was not tuned on: its accuracy, and that it repeats.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { casualLosses, FIRST_SEED, playGame, tournamentGames } from './review-games.js';

const coach = await importBundled(
  'src/coach/review/review-game.ts',
  'src/coach/search/searcher.ts',
  'src/engine/position.ts',
  'src/engine/levels.ts',
  'src/engine/random.ts',
);
const { wasm, weights } = await kernelBytes();
const searcher = await coach.Searcher.load(wasm, weights);

const GAMES = 20;
const ACCURACY_GAMES = 10;
const REPEATED_GAMES = 5;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (items, isSo) => 100 * mean(items.map((item) => Number(Boolean(isSo(item)))));

async function examineAll(games) {
  const examined = [];
  for (const game of games) examined.push({ ...game, findings: await coach.analyseGame(searcher, game) });
  return examined;
}

/** A player's mean accuracy against a level, as often with each colour. */
async function accuracyOf(player, level) {
  const computer = (position, seed) => coach.chooseMove(position, level, seed);
  const figures = [];
  for (let index = 0; index < ACCURACY_GAMES; index++) {
    const side = index % 2 ? 'white' : 'black';
    const game = await playGame({ black: computer, white: computer, [side]: player }, FIRST_SEED + index);
    figures.push((await coach.analyseGame(searcher, game)).review.accuracy[side]);
  }
  return mean(figures);
}

/** Stronger than the review, so that it does not merely agree with itself. */
async function bestPlayer(position) {
  return (await searcher.analyse(String(position), { depth: coach.countEmpties(position) <= 20 ? 60 : 14 })).move;
}

const randomPlayer = (position, seed) =>
  coach.pickRandom(position.legalMoves(), coach.seededRandomInt(seed, coach.countEmpties(position)));

export default async function verdicts({ data, report, skip }) {
  if (!data) return skip('The review’s verdicts', 'give --data <folder with games.tsv>');
  const casual = await examineAll(await casualLosses(GAMES));
  const tournament = await examineAll(tournamentGames(data, GAMES));

  const first = [casual, tournament].flatMap((games) => games.slice(0, REPEATED_GAMES));
  const again = await examineAll(first);
  const isSame = (index) =>
    JSON.stringify(again[index].findings.review) === JSON.stringify(first[index].findings.review);
  report(`The same review again, of ${again.length}`, percent([...again.keys()], isSame), { unit: '%', min: 100 });

  const medium = mean(
    casual
      .filter(({ level }) => level === 'medium')
      .map(({ findings, learner }) => findings.review.accuracy[learner === 'black' ? 'white' : 'black']),
  );
  const players = mean(tournament.flatMap(({ findings }) => Object.values(findings.review.accuracy)));
  report('Accuracy of best play', await accuracyOf(bestPlayer, 'hard'), { min: 95 });
  report('Accuracy of Medium, in the games that it won', medium);
  report('Accuracy of tournament players', players, { min: Math.floor(medium) + 1 });
  report('Accuracy of random play', await accuracyOf(randomPlayer, 'medium'), { under: 40 });
}
