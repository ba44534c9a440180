import { ReversiGame } from '../../reversi.js';
import { keepInSync, type SyncStatus } from '../../reversi-sync.js';
import { account, call, listeners, type AccountState } from './api.js';
import { keepResult, wallet } from './wallet.js';

function showWins({ wins }: AccountState): void {
  const items = wins.map(({ mode, score }) =>
    Object.assign(document.createElement('li'), { textContent: `${score.join('–')} against ${mode}` }),
  );
  document.querySelector('#wins')?.replaceChildren(...items);
}

/** Only a failure is shown, since a screen reader would otherwise announce the sync of every move. */
function showSyncStatus({ state, error }: SyncStatus): void {
  const notice = document.querySelector('#sync');
  const text = state === 'failed' ? 'Not synced. We keep trying.' : '';
  if (notice && notice.textContent !== text) notice.textContent = text;
  if (error) console.warn(error);
}

listeners.add(showWins);
document.querySelector(`#${account}`)?.setAttribute('aria-current', 'true');
const { prices, prizes } = (await call('status')).answer;

const game = Object.assign(new ReversiGame(), { storageKey: account, wallet, prices, prizes });
game.addEventListener('reversi-end', ({ detail }) => {
  if (detail.prize) keepResult(detail);
});
document.querySelector('main')?.append(game);
keepInSync(game, { url: (storageKey) => `/saves/${storageKey}`, onStatus: showSyncStatus });
