// A newcomer's visit to the built site by touch: a round, its lesson and a puzzle. It speaks to Chromium directly,
// since Playwright's locators would add long tasks of their own to the page.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../support/e2e.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const CATEGORIES = ['toplevel', 'loading', 'blink.user_timing'];
/** Longer than a move's flips, and than the game's guard against double taps. */
const PAUSE_MS = 650;
const PATIENCE_MS = 60_000;

/** Runs in the page. Each of `path` is a selector within the last one's shadow root. */
function find(path) {
  return path.reduce((host, selector) => (host?.shadowRoot ?? host)?.querySelector(selector), document);
}

/** Runs in the page. */
function middleOf(element) {
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined;
}

const GAME = ['reversi-game'];
const PAGE = [...GAME, '.plugin > *'];

class Visitor {
  #devtools;

  constructor(devtools) {
    this.#devtools = devtools;
  }

  /** Calls `read` in the page with the element at `path`, until it gives something. */
  async waitFor(path, read) {
    const expression = `(${read})((${find})(${JSON.stringify(path)}))`;
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS;) {
      await sleep(PAUSE_MS);
      const { result } = await this.#devtools.send('Runtime.evaluate', { expression, returnByValue: true });
      if (result.value) return result.value;
    }
    throw new Error(`Nothing came of "${path.join(' ')}".`);
  }

  /** Names what follows, in the trace. */
  async begin(step) {
    await this.#devtools.send('Runtime.evaluate', { expression: `performance.mark('step: ${step}')` });
  }

  async tap(path, step) {
    const point = await this.waitFor(path, middleOf);
    await this.begin(step);
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await sleep(60);
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}

/** Runs in the page. */
const stateToActOn = ({ state }) => (state.result || (state.legal.length && state.turn === state.human)) && state;

async function playRound(visitor) {
  for (;;) {
    const { result, legal, transcript } = await visitor.waitFor(GAME, stateToActOn);
    if (result) return;
    await visitor.tap([...GAME, 'reversi-board', `#${legal[legal.length >> 1]}`], `move ${transcript.length / 2 + 1}`);
  }
}

/** Runs in the page. */
const aLegalSquare = (board) => board?.shadowRoot.querySelector('.dot')?.closest('td').id;

async function tryAMove(visitor, board, step) {
  await visitor.tap([...board, `#${await visitor.waitFor(board, aLegalSquare)}`], step);
  await sleep(2000);
}

async function takeLesson(visitor) {
  await visitor.waitFor([...PAGE, '.points li'], (point) => !!point);
  await visitor.tap([...PAGE, '.actions .primary'], 'the first question');
  await tryAMove(visitor, [...PAGE, 'reversi-board'], 'a try');
  // Show me or Next mistake, until the lesson ends.
  do await visitor.tap([...PAGE, '.actions :last-child'], 'on through the lesson');
  while ((await visitor.waitFor([...PAGE, '.review'], ({ className }) => className)).includes('on-board'));
}

async function solvePuzzle(visitor, puzzle) {
  await tryAMove(visitor, [...puzzle, 'reversi-board'], 'a try at the puzzle');
  const isSolved = (button) => ({ isSolved: button.textContent.includes('again') });
  while (!(await visitor.waitFor([...puzzle, '.button'], isSolved)).isSolved) {
    await visitor.tap([...puzzle, '.button'], 'Show me in the puzzle');
    await sleep(2000);
  }
}

async function inNook(visitor) {
  await visitor.tap([...GAME, 'reversi-menu', '.button.hard'], 'the first tap');
  await playRound(visitor);
  await visitor.tap([...GAME, '.end.ready .answers > :nth-last-child(2)'], 'Review');
  // After a loss, the game first asks whether to make it final.
  if (await visitor.waitFor(GAME, ({ state }) => ({ ...state })).then(({ screen }) => screen !== 'review')) {
    await visitor.tap([...GAME, 'dialog button:last-child'], 'opening the review');
  }
  await takeLesson(visitor);
  while ((await visitor.waitFor(GAME, ({ state }) => state.screen)) !== 'menu') {
    await visitor.tap([...GAME, '.rail button'], 'back');
  }
  await visitor.tap([...GAME, '.button.banner'], 'opening the puzzle');
  await solvePuzzle(visitor, [...PAGE, 'reversi-puzzle']);
}

/** The Arcade has no puzzle of its own, so this one is the article's, which has its look. */
async function inArcade(visitor, open) {
  await playRound(visitor);
  await visitor.tap([...GAME, '.controls > .primary + .button'], 'opening the review');
  await takeLesson(visitor);
  await visitor.begin('opening the article');
  await open('article.html');
  await solvePuzzle(visitor, ['reversi-puzzle']);
}

export const EDITIONS = { nook: inNook, arcade: inArcade };

/** Runs in the page. */
function markAudioStart() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      performance.mark('audio');
      super();
    }
  };
}

/** Makes the visit in a new browser whose CPU is `rate` times slower, and gives the browser's trace events. */
export async function tracedVisit(site, edition, rate, categories = CATEGORIES) {
  const browser = await launch();
  try {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(markAudioStart);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    await browser.startTracing(page, { categories });
    const open = (path) => devtools.send('Page.navigate', { url: site + path });
    const visitor = new Visitor(devtools);
    await open(`${edition}.html`);
    await visitor.waitFor(GAME, (game) => game?.state?.screen);
    await EDITIONS[edition](visitor, open);
    return JSON.parse(await browser.stopTracing()).traceEvents;
  } finally {
    await browser.close();
  }
}
