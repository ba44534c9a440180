import { expect } from '@open-wc/testing';
import { MemoryStore } from '../../../src/storage/store.js';
import { storedWallet } from '../../../src/wallet/stored-wallet.js';
import { GAMES } from '../../support/games.js';
import { find, holdWorker, mount, personsTurn, status, until } from './support.js';

describe('the status says only what is still true', () => {
  it('tells the reply in place of “Only on your turn”', async () => {
    const game = await mount({ mode: 'hard' });
    const hold = holdWorker();
    await game.play('f5');
    await game.hint();
    const meanwhile = status(game);
    hold.restore();
    for (const { worker, request } of hold.held) worker.postMessage(request);
    await personsTurn(game);
    expect(meanwhile).to.contain('Only on your turn');
    expect(status(game)).to.match(/^Place a ruby Computer played/);
  });

  it('drops a balance that has changed elsewhere', async () => {
    const wallet = storedWallet(new MemoryStore());
    const game = await mount({ mode: 'hard', wallet, prices: { hint: 40 } });
    await game.hint();
    expect(status(game)).to.contain('You have 30 coins');
    await wallet.earn(20, 'elsewhere');
    await until(() => !status(game).includes('You have 30 coins'));
  });

  it('does not call a hint the best move', async () => {
    const game = await mount({ mode: 'hard' });
    await game.hint();
    expect(status(game)).to.contain('a good move').and.not.to.contain('best');
  });

  it('shows a gift on the end card', async () => {
    let now = new Date(2026, 0, 1);
    const game = await mount({ mode: 'two-players', wallet: storedWallet(new MemoryStore(), () => now) });
    for (const square of GAMES.D.match(/../g)) await game.play(square);
    await until(() => find(game, '.end'));
    now = new Date(2026, 0, 2);
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => status(game).includes('Daily gift: 30 coins!'));
  });
});
