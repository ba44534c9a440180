import { ReversiGame } from '../../reversi.js';
import { account, call, listeners, type Standing } from './api.js';
import { followAccount } from './saves.js';
import { keepResult, wallet } from './wallet.js';

function showWins({ wins }: Standing): void {
  const items = wins.map(({ mode, score }) =>
    Object.assign(document.createElement('li'), { textContent: `${score.join('–')} against ${mode}` }),
  );
  document.querySelector('#wins')?.replaceChildren(...items);
}

listeners.add(showWins);
document.querySelector(`#${account}`)?.setAttribute('aria-current', 'true');
const { prices, prizes } = (await call('status')).answer;

const game = Object.assign(new ReversiGame(), { storageKey: account, wallet, prices, prizes });
game.addEventListener('reversi-end', ({ detail }) => {
  if (detail.prize) keepResult(detail);
});
document.querySelector('main')?.append(game);
followAccount(game);
