import { localWallet } from '../reversi.js';
import { find } from '../shared/find.js';
import { followBrowserLanguage } from '../shared/language.js';
import { text } from '../texts/index.js';
import { offerBackup } from './backup.js';

const gift = find('#gift', HTMLElement);
const translated = followBrowserLanguage();

offerBackup();

// The <coin-wallet> collects the gift, when it asks for the balance.
localWallet.subscribe((_balance, change) => {
  const words = (): string => (change?.reason === 'gift' ? text('gift', { count: change.amount }) : '');
  void translated.then(() => (gift.textContent = words()));
});
