// Runs in screen.html, and brings the built game to the screen that the query string names.
import { PICTURED, SCREENS } from './screens.js';

const DAY_MS = 86_400_000;
const RECORDS = {
  easy: { won: 12, drawn: 1, lost: 2 },
  medium: { won: 7, drawn: 2, lost: 6 },
  hard: { won: 2, drawn: 1, lost: 9 },
  rival: { won: 11, drawn: 1, lost: 9 },
  'two-players': { black: 4, drawn: 1, white: 3 },
};

const frame = () => new Promise(requestAnimationFrame);

async function writeSaves({ mode, moves, human = 'black', coins = 65, isGiftDue, level, entries = {} }) {
  const request = indexedDB.open('reversi-elements');
  request.onupgradeneeded = () => request.result.createObjectStore('saves');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction('saves', 'readwrite');
  const table = transaction.objectStore('saves');
  const giftDate = new Date(Date.now() - (isGiftDue ? 2 * DAY_MS : 0)).toLocaleDateString('sv');
  const round = { id: 'shown', seed: 1, human, transcript: moves, level };
  const stamped = Object.entries(entries).map(([id, value]) => [id, { value, stamp: 1 }]);
  table.clear();
  table.put({ version: 1, balance: coins, giftDate }, 'wallet');
  table.put({ version: 1, records: RECORDS, rounds: { [mode]: round } }, 'game:');
  table.put({ version: 1, entries: Object.fromEntries(stamped) }, 'history:');
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}

async function find(game, selector) {
  for (const began = Date.now(); Date.now() - began < 20_000; await frame()) {
    const found = game.shadowRoot.querySelector(selector);
    if (found) return found;
  }
  throw new Error(`Nothing matches "${selector}".`);
}

const animationsIn = (root) => [
  ...root.getAnimations(),
  ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? animationsIn(shadowRoot) : [])),
];

async function show(query) {
  const screen = { ...SCREENS, ...PICTURED }[query.get('name')];
  if (!screen) throw new Error(`There is no screen "${query.get('name')}".`);
  const { edition, mode, moves, coach = false, isMenu, steps = [], shows = 'reversi-board' } = screen;
  const lang = query.get('lang') ?? 'en';
  Object.assign(document.documentElement, { lang, dir: query.get('dir') ?? 'ltr' });
  document.querySelector('reversi-game')?.remove();
  if (coach) await import('../../dist/reversi-coach.js');
  await writeSaves(screen);
  await import('../../dist/reversi.js');
  if (lang !== 'en') await import(`../../dist/locales/${lang}.js`);

  const game = Object.assign(document.createElement('reversi-game'), {
    className: query.has('auto') ? '' : 'full',
    edition,
    coach,
    mode: isMenu ? undefined : mode,
    // The Arcade has no saves to begin from.
    moves: edition === 'arcade' ? moves : undefined,
    replyDelay: 60_000,
    homeHref: '#home',
    guidebookHref: '#guidebook',
    contactHref: '#contact',
  });
  document.querySelector('main').append(game);
  await game.ready;
  for (const step of steps) await (typeof step === 'string' ? (await find(game, step)).click() : step(game));
  await find(game, shows);
  await Promise.allSettled(animationsIn(game.shadowRoot).map(({ finished }) => finished));
  await frame();
}

window.show = (address) => show(new URL(address).searchParams);
window.shown = window.show(location);
