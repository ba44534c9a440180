// Every screen and state of both editions. screen.html sets itself up as one of them, in any browser:
//
//   const server = await serve(ROOT);
//   await showScreen(page, server.url, 'nook-hint', { size: SIZES.phone, lang: 'de' });
import { GAMES } from './games.js';

const MIDDLE = GAMES.G.slice(0, 48);
const DRAWN =
  'e6d6c3d3c7f5c4c5g4g5e2h3c6e7f4e3h4b5f2e1a6c2d7b7b4f7f6g1b2a5c8d2e8b3h2f3c1b1g6b6d1d8b8g7h8h6f8h7a4a7f1g2a2a3h1a1a8g3h5g8';
/** The last 14 moves of game G, which the coach solves at once. */
export const ENDING = '--OOOX-OX-OXOOXXXOXOOXOOXXXOOXOOXXXOOOOOXXXOOO-O--XO--O----OX--O O c8f7g1b1a7b8b7b2e7a8a1g6h7f8';

const [LEARN, SHOW_ME] = ['.actions .primary', '.actions :last-child'];

const square = (name) => (game) => game.play(name);

async function askForWords(game) {
  const control = game.shadowRoot.querySelector('reversi-words');
  await control.updateComplete;
  control.shadowRoot.querySelector('button').click();
}

const nook = (moves, more) => ({ edition: 'nook', mode: 'hard', moves, ...more });
const rivalEntries = (from, level) => ({
  'rival:rung': { from, level, steps: 20, roundId: 'shown' },
  'rival:reached:14': true,
});
const rival = (moves, from, level) =>
  nook(moves, { coach: true, mode: 'rival', level: from, entries: rivalEntries(from, level), shows: '.end.ready' });
const ONE_SIDED = { 'rival:latest': ['shown', 'earlier'].map((id) => ({ id, mode: 'hard', isOneSided: true })) };
const arcade = (moves, more) => ({ edition: 'arcade', mode: 'thoughtful', moves, ...more });

/**
 * `moves` is the round so far, and `human` the person's side (black unless given). Each of `steps` is a selector to
 * click or a function of the tag. `shows` is a selector that matches once the screen is there.
 */
export const SCREENS = {
  'nook-menu': nook(MIDDLE, { isMenu: true, shows: 'reversi-menu' }),
  'nook-gift': nook(MIDDLE, { isMenu: true, isGiftDue: true, shows: '.notice' }),
  'nook-opening': nook(''),
  'nook-round': nook(MIDDLE),
  'nook-thinking': nook(MIDDLE, { human: 'white' }),
  'nook-two-players': nook(MIDDLE, { mode: 'two-players', human: null }),
  'nook-hint': nook(MIDDLE, { steps: [(game) => game.hint()] }),
  'nook-pass': nook(GAMES.A, { human: 'white' }),
  'nook-illegal': nook(MIDDLE, { steps: [square('h8')] }),
  'nook-too-few-coins': nook(MIDDLE, { coins: 5, steps: [(game) => game.hint()] }),
  'nook-rules': nook(MIDDLE, { steps: ['.tools button'], shows: 'dialog[open]' }),
  'nook-words': nook(MIDDLE, { steps: [askForWords], shows: 'dialog[open]' }),
  'nook-restart-question': nook(MIDDLE, { steps: ['.restart'], shows: 'dialog[open]' }),
  'nook-undo-question': nook(GAMES.G, { steps: ['.end .undo'], shows: 'dialog[open]' }),
  'nook-win': nook(GAMES.F, { shows: '.end.ready' }),
  'nook-loss': nook(GAMES.G, { shows: '.end.ready' }),
  'nook-draw': nook(DRAWN, { shows: '.end.ready' }),
  'nook-two-players-result': nook(GAMES.G, { mode: 'two-players', human: null, shows: '.end.ready' }),
  'nook-coach-menu': nook(MIDDLE, { coach: true, isMenu: true, entries: rivalEntries(11, 12), shows: 'reversi-menu' }),
  'nook-opponents': nook(MIDDLE, {
    coach: true,
    isMenu: true,
    entries: rivalEntries(11, 12),
    steps: [(game) => game.showScreens([{ name: 'menu' }, { name: 'opponents' }])],
    shows: '.hero h3',
  }),
  'nook-coach-loss': nook(GAMES.G, { coach: true, shows: '.end.ready' }),
  'nook-rival-win': rival(GAMES.F, 11, 12),
  'nook-rival-loss': rival(GAMES.G, 12, 11),
  'nook-rival-suggested': nook(GAMES.E, { coach: true, entries: ONE_SIDED, shows: '.end.ready' }),
  'nook-puzzle': learning('showPuzzle'),
  'nook-puzzle-wrong': learning('showPuzzle', { act: tryWrongMove }),
  'nook-learn': learning('showLearn', { fixture: 'export-habit' }),
  'nook-lesson': learning('showLesson', { values: ['quiet-moves'] }),
  'nook-practice': learning('showPractice', { fixture: 'export-habit' }),
  'nook-games': learning('showGames'),
  'nook-games-empty': nook(MIDDLE, { coach: true, isMenu: true, steps: [showPage('showGames')], shows: '.plugin' }),
  'nook-board': nook(MIDDLE, { ...ownBoard(), isMenu: true }),
  'nook-board-setup': nook(MIDDLE, { ...ownBoard({ name: 'setup' }), isMenu: true }),
  'nook-board-play': nook(MIDDLE, { ...ownBoard({ name: 'play' }), isMenu: true }),
  'nook-board-share': nook(MIDDLE, { ...ownBoard({ name: 'share' }), isMenu: true }),
  'arcade-board': arcade(GAMES.G, ownBoard()),
  'arcade-board-setup': arcade(GAMES.G, ownBoard({ name: 'setup' })),
  'arcade-opening': arcade(''),
  'arcade-round': arcade(MIDDLE),
  'arcade-pass': arcade(GAMES.A),
  'arcade-illegal': arcade(MIDDLE, { steps: [square('h8')] }),
  'arcade-rules': arcade(MIDDLE, { steps: [askForRules], shows: 'dialog[open]' }),
  'arcade-words': arcade(MIDDLE, { steps: [askForWords], shows: 'dialog[open]' }),
  'arcade-question': arcade(MIDDLE, { steps: [square('c7'), '.controls > .button'], shows: 'dialog[open]' }),
  'arcade-win': arcade(GAMES.F),
  'arcade-loss': arcade(GAMES.G),
  'arcade-draw': arcade(DRAWN),
  'arcade-coach-win': arcade(GAMES.F, { coach: true }),
  'nook-review': nook(MIDDLE, { ...reviewing(ENDING, '.points li'), isMenu: true }),
  'nook-review-answer': nook(MIDDLE, { ...reviewing(ENDING, '.points li', LEARN, SHOW_ME), isMenu: true }),
  'nook-review-steps': nook(MIDDLE, { ...reviewing(ENDING, '.points li', '.actions :last-child'), isMenu: true }),
  'nook-review-error': nook(MIDDLE, { ...reviewing('f5 d6 a1', '.notice'), isMenu: true }),
  'arcade-review': arcade(GAMES.G, reviewing(`${ENDING}\n\n${GAMES.D}`, '.points li', 'summary')),
  'arcade-review-question': arcade(GAMES.G, reviewing(ENDING, '.points li', LEARN)),
};

const lesson = (...clicked) => nook(GAMES.F, reviewing(undefined, '.points li', ...clicked));

/** For the README's pictures. A whole game takes too long to review in every test of the screens. */
export const PICTURED = { lesson: lesson(), 'lesson-question': lesson(LEARN), 'lesson-answer': lesson(LEARN, SHOW_ME) };

/** Opens the review of a text, or of the round, waits for `awaited` inside it, and clicks each of `clicked` there. */
function reviewing(text, awaited, ...clicked) {
  async function review(game) {
    if (!(await game.review(text))) throw new Error('The review did not open.');
    const page = game.shadowRoot.querySelector('.plugin > *');
    const find = (selector) =>
      page.shadowRoot.querySelector(selector) ??
      page.shadowRoot.querySelector('.form > *')?.shadowRoot.querySelector(selector);
    while (!find(awaited)) await new Promise(requestAnimationFrame);
    for (const selector of clicked) {
      const navigated = new Promise((resolve) => game.addEventListener('reversi-navigate', resolve, { once: true }));
      find(selector).click();
      // Every button but the file form's leads to another page.
      if (selector !== 'summary') await navigated;
      await game.updateComplete;
      await page.updateComplete;
    }
  }
  return { coach: true, steps: [review], shows: '.plugin' };
}

/** Opens Your own board in a variation near the end of a game, where the search is soon over, or a page over it. */
function ownBoard(page) {
  async function open(game) {
    const moves = GAMES.G.match(/../g);
    const state = { game: { moves }, path: [...moves.slice(0, 52), 'h7'], page };
    if (!(await game.showScreens([...game.screens, { name: 'board', state }]))) throw new Error('No board opened.');
    const { shadowRoot } = game.shadowRoot.querySelector('.plugin > *');
    while (!page && !shadowRoot.querySelector('#switch-detail')?.textContent) await new Promise(requestAnimationFrame);
  }
  return { coach: true, steps: [open], shows: '.plugin' };
}

/** Opens a screen of the coach's menu on a save with a history, and does `act` with its puzzle. */
function learning(method, { act, values, fixture = 'export-learning' } = {}) {
  async function open(game) {
    const saved = await fetch(`../fixtures/${fixture}.json`);
    if (!(await game.importSave(await saved.text()))) throw new Error('The save was refused.');
    await showPage(method, act, values)(game);
  }
  return nook(MIDDLE, { coach: true, isMenu: true, steps: [open], shows: '.plugin' });
}

function showPage(method, act, values = []) {
  return async (game) => {
    if (!(await game[method](...values))) throw new Error(`${method} did nothing.`);
    const page = game.shadowRoot.querySelector('.plugin > *');
    await page.updateComplete;
    const puzzle = page.shadowRoot.querySelector('reversi-puzzle');
    await puzzle?.updateComplete;
    await act?.(puzzle);
  };
}

/** The puzzle is the day's own, but the move that flips most is never its answer. */
async function tryWrongMove(puzzle) {
  const { Position } = await import('../../dist/reversi.js');
  const position = Position.parse(puzzle.state.position);
  const [greediest] = position.legalMoves().sort((a, b) => position.flips(b).length - position.flips(a).length);
  await puzzle.attempt(greediest);
}

function askForRules(game) {
  const cell = game.shadowRoot.querySelector('reversi-board').shadowRoot.querySelector('[tabindex="0"]');
  cell.dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true, composed: true }));
}

/** The boxes that the game is made for. With `isAuto` the tag takes its own height, as in a host's column. */
export const SIZES = {
  narrow: { width: 320, height: 568 },
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  landscape: { width: 844, height: 390 },
  sidebar: { width: 280, height: 900, isAuto: true },
  box: { width: 640, height: 480 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1280, height: 800 },
};

/** The address of a screen, under a server of the project's folder. The page sets `window.shown` to a promise. */
export function screenUrl(base, name, { size, lang = 'en', dir = 'ltr' } = {}) {
  const query = new URLSearchParams({ name, lang, dir, ...(size?.isAuto && { auto: '' }) });
  return `${base}test/support/screen.html?${query}`;
}

/** Brings a Playwright page to a screen. It rewrites the saves, so pages open at once need a context each. */
export async function showScreen(page, base, name, options = {}) {
  const { width, height } = options.size ?? SIZES.phone;
  await page.setViewportSize({ width, height });
  await page.goto(screenUrl(base, name, options));
  await page.evaluate(() => window.shown);
}

/** Gives a page that shows one screen a new tag with another, which is much quicker than loading it again. */
export async function swapScreen(page, name, options = {}) {
  await page.evaluate((address) => window.show(address), screenUrl(new URL('/', page.url()), name, options));
}
