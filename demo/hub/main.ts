import { localWallet } from '../reversi.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { text } from '../shared/texts.js';

const gift = find('#gift', HTMLElement);
const translated = followBrowserLanguage();

// The <coin-wallet> collects the gift, when it asks for the balance.
localWallet.subscribe((_balance, change) => {
  const words = (): string => (change?.reason === 'gift' ? text('gift').replace('{count}', String(change.amount)) : '');
  void translated.then(() => (gift.textContent = words()));
});
