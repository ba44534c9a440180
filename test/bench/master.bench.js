// The coach's strength against Egaroucid for Web. The second match takes about half an hour.
import { node } from '../../scripts/run.mjs';
import { readOpenings } from './match.js';

/** Each plays half of the openings, with both sides taking turns on its one thread. */
const PROCESSES = 2;

async function againstPeer({ data, peer }, player, level, games) {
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

export default async function master({ report, skip, ...folders }) {
  if (!folders.data || !folders.peer) return skip('Matches against the peer', 'give --data and --peer');
  await node('esbuild.config.mjs', '--site');

  const quick = await againstPeer(folders, 'equalTime', 7, 200);
  report('The coach against level 7, 200 games', quick.score, { unit: '%', min: 60 });
  report("  The peer's CPU time", quick.peerSeconds, { unit: ' s' });
  report("  The coach's, as a part of it", (100 * quick.ownSeconds) / quick.peerSeconds, { unit: '%', max: 100 });

  const slow = await againstPeer(folders, 'master', 15, 100);
  report('Master against level 15, 100 games', slow.score, { unit: '%', min: 50 });
  report("  The peer's CPU time", slow.peerSeconds, { unit: ' s' });
  report("  Master's", slow.ownSeconds, { unit: ' s' });
}
