// The coach's strength against Egaroucid for Web, in no more time than that takes.
import { node } from '../../scripts/run.mjs';
import { againstPeer } from './against-peer.js';

export default async function equalTime({ report, skip, ...folders }) {
  if (!folders.data || !folders.peer) return skip('The coach against the peer', 'give --data and --peer');
  await node('esbuild.config.mjs', '--site');

  const { score, ownSeconds, peerSeconds } = await againstPeer(folders, 'equalTime', 7, 200);
  report('The coach against level 7, 200 games', score, { unit: '%', min: 87 });
  report("  The peer's CPU time", peerSeconds, { unit: ' s' });
  report("  The coach's, as a part of it", (100 * ownSeconds) / peerSeconds, { unit: '%', max: 100 });
}
