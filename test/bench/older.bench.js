// The coach beside an older build: a match at equal CPU time, the cost of a review, and the Rival's strength.
import { node } from '../../scripts/run.mjs';
import { playMatch, readOpenings } from './match.js';
import { cpuNow, CpuMeter } from './measure.js';
import { importOlder } from './older-build.js';
import { casualLosses, tournamentGames } from './review-games.js';

const GAMES = 300;
const MOVE_MS = 10;
/** The part of the gap between the two builds' total times that this build makes up on one move. */
const CATCH_UP = 1 / 8;
const REVIEWS = 10;
const RIVAL_LEVELS = [2, 5, 8, 11, 14, 17, 20];
const RIVAL_GAMES = 200;

async function reportMatch(current, older, data, report) {
  const [own, other] = [new CpuMeter(), new CpuMeter()];
  const player = (build, meter, timeMs) => (position) =>
    meter.time(async () => (await build.analyse(String(position), { timeMs: timeMs() })).move);
  // Both builds go by this clock, so other programs take no thinking time from either.
  performance.now = cpuNow;
  const score = await playMatch(
    player(current, own, () => Math.max(MOVE_MS + (other.ms - own.ms) * CATCH_UP, 0)),
    player(older, other, () => MOVE_MS),
    readOpenings(data, GAMES / 2),
  );
  delete performance.now;
  report(`Against the older build, ${GAMES} games`, score, { unit: '%', min: 60 });
  report("  The older build's CPU time", other.ms / 1000, { unit: ' s' });
  report("  This build's, as a part of it", (100 * own.ms) / other.ms, { unit: '%', max: 101 });
}

async function reportReviewTimes(current, older, data, report) {
  const games = [...(await casualLosses(REVIEWS)), ...tournamentGames(data, REVIEWS)];
  const [own, other] = [new CpuMeter(), new CpuMeter()];
  for (const { start, moves } of games) {
    await own.time(() => current.reviewGame({ start, moves }));
    await other.time(() => older.reviewGame({ start, moves }));
  }
  report(`CPU time of a review, on average of ${games.length}`, own.ms / games.length / 1000, { unit: ' s' });
  report("  The older build's", other.ms / games.length / 1000, { unit: ' s' });
  report('  Beside the older build', own.ms / other.ms, { unit: ' times', digits: 2, max: 3 });
}

async function reportRival(current, older, report) {
  for (const level of RIVAL_LEVELS) {
    const rivalOf = (build) => (position, seed) => build.rivalMove(position, level, seed);
    const score = await playMatch(rivalOf(current), rivalOf(older), Array(RIVAL_GAMES / 2).fill(''));
    report(`The Rival's level ${level} against the older build's`, score, { unit: '%', min: 40, max: 60 });
  }
}

export default async function olderBuild({ data, older: folder, report, skip }) {
  if (!data || !folder) return skip('Beside an older build', 'give --data and --older <folder of a built checkout>');
  await node('esbuild.config.mjs', '--site');
  const builds = [await import('reversi-elements/dist/reversi-coach.js'), await importOlder(folder)];
  // Neither start-up nor compiling counts.
  for (const build of builds) await build.reviewGame(tournamentGames(data, 1, 0)[0]);
  await reportMatch(...builds, data, report);
  await reportReviewTimes(...builds, data, report);
  await reportRival(...builds, report);
}
