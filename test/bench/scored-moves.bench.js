// How right the review's verdicts are, against exact scores on hard positions that nothing was tuned on.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { importOlder } from './older-build.js';
import { readScoredMoves } from './problems.js';

const { isMistake, Position, scoreMovesForVerdict, Searcher, verdictOnMove } = await importBundled(
  ...['review/move-scores', 'review/verdicts', 'search/searcher'].map((name) => `src/coach/${name}.ts`),
  'src/engine/position.ts',
);

/** A blunder truly loses this many pieces. */
const BLUNDER = { min: 6, max: 10 };
/** By the number of empty squares. An error of 0 is one that rounds to 0.0. */
const ERROR_TARGETS = { 20: { under: 0.05 }, 25: { max: 0.8 }, 30: { max: 1.2 } };
const SEARCH = { empties: 30, depth: 15 };

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each problem's best move and one of its blunders, taken in turn from the smallest to the largest. */
const movesToJudge = (problems) =>
  problems.flatMap(({ position, empties, scores, best }, index) => {
    const moves = [...scores].map(([move, score]) => ({ position, empties, move, trueLoss: best - score }));
    const blunders = moves.filter(({ trueLoss }) => trueLoss >= BLUNDER.min && trueLoss <= BLUNDER.max);
    return blunders.length ? [moves[0], blunders[index % blunders.length]] : [moves[0]];
  });

/** `scoresFor` gives the scores that a build's review judges a move by. */
async function reportOn(problems, { scoresFor, analyse }, report) {
  const judged = [];
  for (const each of movesToJudge(problems))
    judged.push({ ...each, verdict: verdictOnMove(await scoresFor(each.position, each.move), each.move) });
  const best = judged.filter(({ trueLoss }) => !trueLoss);
  const blunders = judged.filter(({ trueLoss }) => trueLoss);
  const mistakes = (moves) => 100 * mean(moves.map(({ verdict }) => Number(isMistake(verdict))));
  report(`Best moves called mistakes, of ${best.length}`, mistakes(best), { unit: '%', max: 2 });
  report(`Blunders that pass, of ${blunders.length}`, 100 - mistakes(blunders), { unit: '%', max: 6 });
  for (const [empties, target] of Object.entries(ERROR_TARGETS)) {
    const moves = judged.filter((each) => each.empties === Number(empties));
    const error = mean(moves.map(({ verdict, trueLoss }) => Math.abs(verdict.loss - trueLoss)));
    report(`Mean error of a loss at ${empties} empty squares`, error, { digits: 2, ...target });
  }
  const found = [];
  for (const { position, scores, best } of problems.filter(({ empties }) => empties === SEARCH.empties))
    found.push(Number(scores.get((await analyse(position, { depth: SEARCH.depth })).move) === best));
  report(`Best move found at depth ${SEARCH.depth}, of ${found.length}`, 100 * mean(found), { unit: '%', min: 83 });
}

export default async function scoredMoves({ data, older, report, skip }) {
  if (!data) return skip('Verdicts against exact scores', 'give --data <folder with scored-moves.obf>');
  const problems = readScoredMoves(data, 'scored-moves.obf');
  const { wasm, weights } = await kernelBytes();
  const searcher = await Searcher.load(wasm, weights);
  const scoresFor = (position, move) => scoreMovesForVerdict(searcher, Position.parse(position), move);
  await reportOn(problems, { scoresFor, analyse: (...asked) => searcher.analyse(...asked) }, report);
  if (!older) return;
  const { scoreMoves, analyse } = await importOlder(older);
  const withoutTarget = (name, figure, { unit, digits }) => report(`Older: ${name}`, figure, { unit, digits });
  await reportOn(problems, { scoresFor: (position) => scoreMoves(position), analyse }, withoutTarget);
}
