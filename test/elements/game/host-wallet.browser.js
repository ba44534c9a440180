// What the player and the host are told when a host's wallet misbehaves. test/match has the payments themselves.
import { expect, fixture, html } from '@open-wc/testing';
import { hostWallet } from '../../match/host-wallet.js';
import { watch } from '../../opponents/watch.js';
import { GAMES } from '../../support/games.js';
import { database, saveOf } from '../../support/saves.js';
import { byClick, create, find, heard, mount, playTurn, press, showsCoins, status, until } from './support.js';

const says = (game, text) => until(() => status(game).includes(text), text);
const errorCodes = (game) => heard(game, 'error').map(({ code }) => code);

describe('a host’s wallet', () => {
  let wallet, watched;
  beforeEach(() => (wallet = hostWallet(50)));
  afterEach(() => watched?.restore());

  /** Lets the wait for the wallet run out. The export ends after any write, whose own time limit must not run out. */
  const timeOut = (game) => game.exportSave().then(watched.expire);

  it('is shown and charged: three quick presses cost 15', async () => {
    const game = await mount({ mode: 'easy', wallet });
    for (let presses = 0; presses < 3; presses++) await press(game, 'Hint');
    await says(game, 'The star marks');
    await showsCoins(game, 35);
    expect(wallet.calls).to.have.length(1);
  });

  it('refuses: no hint, and the player is told', async () => {
    wallet.around.spend = async () => false;
    const game = await mount({ mode: 'easy', wallet });
    await press(game, 'Hint');
    await says(game, 'The wallet declined');
    expect(game.state.hint).to.equal(null);
    await playTurn(game, byClick);
  });

  it('charges and then throws: no hint, the player and the host are told, and the fee comes back', async () => {
    wallet.around.spend = (charge) => {
      charge();
      throw new Error('offline');
    };
    const game = await mount({ mode: 'easy', wallet });
    await press(game, 'Hint');
    await says(game, 'The wallet is not answering');
    await showsCoins(game, 35);
    expect([game.state.hint, errorCodes(game)[0]]).to.deep.equal([null, 'wallet-failed']);
    wallet.around = {};
    await playTurn(game, byClick);
    await showsCoins(game, 50);
  });

  it('is slow: play goes on, the player is told, and the late fee is given back', async () => {
    watched = watch(window);
    let answer;
    wallet.around.spend = (charge) => new Promise((resolve) => (answer = () => resolve(charge())));
    const game = await mount({ mode: 'easy', wallet });
    await press(game, 'Hint');
    await until(() => answer);
    await playTurn(game, byClick);
    await timeOut(game);
    await says(game, 'The wallet is not answering');
    answer();
    await says(game, '15 coins given back');
    await showsCoins(game, 50);
  });

  it('never answers at all: the board and the methods do not wait for it', async () => {
    watched = watch(window);
    wallet.balance = () => new Promise(() => undefined);
    const host = await fixture(html`<div style="width: 400px"></div>`);
    const game = host.appendChild(create({ mode: 'easy', wallet }));
    await until(() => find(game, 'reversi-board')?.hasUpdated);
    await playTurn(game, byClick);
    game.mode = undefined;
    expect([await game.start('hard'), errorCodes(game)]).to.deep.equal([true, []]);
    await timeOut(game);
    await says(game, 'The wallet is not answering');
  });

  it('cannot pay a prize: the win counts, the player is told, and the next visit pays', async () => {
    wallet.around.earn = () => Promise.reject(new Error('offline'));
    const storageKey = crypto.randomUUID();
    await database({ [`game:${storageKey}`]: saveOf({ easy: GAMES.D.slice(0, -2) }) });
    const game = await mount({ mode: 'easy', wallet, storageKey });
    await byClick(game, 'c5');
    await says(game, 'Your coins will follow');
    game.remove();

    wallet.around = {};
    const next = await mount({ mode: 'easy', wallet, storageKey });
    await showsCoins(next, 55);
    expect(next.records.easy.won).to.equal(1);
  });
});
