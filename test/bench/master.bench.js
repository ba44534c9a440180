// Master's strength against the highest level of Egaroucid for Web. It takes about half an hour.
import { node } from '../../scripts/run.mjs';
import { againstPeer } from './against-peer.js';

export default async function master({ report, skip, ...folders }) {
  if (!folders.data || !folders.peer) return skip('Master against the peer', 'give --data and --peer');
  await node('esbuild.config.mjs', '--site');

  const { score, ownSeconds, peerSeconds } = await againstPeer(folders, 'master', 15, 100);
  report('Master against level 15, 100 games', score, { unit: '%', min: 50 });
  report("  The peer's CPU time", peerSeconds, { unit: ' s' });
  report("  Master's", ownSeconds, { unit: ' s' });
}
