import { expect, fixture, html } from '@open-wc/testing';
import { MemoryStore } from '../../../src/storage/store.js';
import { storedWallet } from '../../../src/wallet/stored-wallet.js';
import { localWallet } from '../../../src/wallet.js';
import { textOf, until } from '../game/support.js';

const shows = (element, text) =>
  until(() => textOf(element.shadowRoot.querySelector('b')) === text, `it to show ${text}`);

describe('the coin wallet', () => {
  it('follows the built-in wallet', async () => {
    const element = await fixture(html`<coin-wallet></coin-wallet>`);
    const before = await localWallet.balance();
    await shows(element, String(before));
    await localWallet.earn(25, 'prize');
    await shows(element, String(before + 25));
  });

  it('follows only the wallet it is given, also after being moved', async () => {
    const [first, second] = [storedWallet(new MemoryStore()), storedWallet(new MemoryStore())];
    const element = await fixture(html`<coin-wallet .wallet=${first}></coin-wallet>`);
    await second.earn(1200, 'prize');
    element.wallet = second;
    await shows(element, '1,230');
    element.parentElement.append(element);
    await second.spend(30, 'hint');
    await first.spend(1, 'hint');
    await shows(element, '1,200');
  });

  it('shows no number for a wallet that throws', async () => {
    const fail = () => {
      throw new Error('down');
    };
    const wallet = { balance: fail, spend: fail, earn: fail, subscribe: fail };
    const element = await fixture(html`<coin-wallet .wallet=${wallet}></coin-wallet>`);
    expect(textOf(element.shadowRoot.querySelector('b'))).to.equal('–');
  });
});
