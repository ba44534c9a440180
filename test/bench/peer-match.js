// A process that plays the built coach against Egaroucid for Web, and prints the score and each side's CPU time.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { startEgaroucid } from './egaroucid.js';
import { playMatch } from './match.js';
import { cpuNow, CpuMeter } from './measure.js';

/** The part of its unspent time that the coach may use on one move. */
const SHARE = 1 / 8;

const { folder, level, player, transcripts } = JSON.parse(process.argv[2]);
const { analyse } = await import('reversi-elements/dist/reversi-coach.js');
const { masterMove } = await importBundled('src/coach/master/master.ts');
const search = await startEgaroucid(folder);
// Neither side's start-up counts.
await analyse(`${'-'.repeat(62)}OX X`);

// The coach goes by this clock, so other programs take none of its thinking time.
performance.now = cpuNow;

const [own, peer] = [new CpuMeter(), new CpuMeter()];
const PLAYERS = {
  master: (position, seed) => masterMove(analyse, String(position), seed),
  /** Spends only the time that the peer has already spent. */
  equalTime: async (position) => (await analyse(position, { timeMs: Math.max(peer.ms - own.ms, 0) * SHARE })).move,
};

const score = await playMatch(
  (position, seed) => own.time(() => PLAYERS[player](position, seed)),
  (position) => peer.time(() => search(position, level).move),
  transcripts,
);
console.log(JSON.stringify({ score, ownMs: own.ms, peerMs: peer.ms }));
