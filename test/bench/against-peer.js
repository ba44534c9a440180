import { node } from '../../scripts/run.mjs';
import { readOpenings } from './match.js';

/** Each plays half of the openings, with both sides taking turns on its one thread. */
const PROCESSES = 2;

/** The score of a player of peer-match.js against a level of Egaroucid for Web, and each side's CPU time. */
export async function againstPeer({ data, peer }, player, level, games) {
  const openings = readOpenings(data, games / 2);
  const parts = await Promise.all(
    Array.from({ length: PROCESSES }, async (_, part) => {
      const transcripts = openings.filter((_, index) => index % PROCESSES === part);
      const order = JSON.stringify({ folder: peer, level, player, transcripts });
      return JSON.parse(await node('test/bench/peer-match.js', order));
    }),
  );
  const sum = (name) => parts.reduce((total, part) => total + part[name], 0);
  return { score: sum('score') / PROCESSES, ownSeconds: sum('ownMs') / 1000, peerSeconds: sum('peerMs') / 1000 };
}
