import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../../guidebook/goals.js';
import { EXERCISES, FIGURES, PUZZLE } from '../guidebook/book.js';
import { axeFaults } from '../support/axe.js';
import { newPage, serveDuring, SMALL_PHONE } from '../support/browser.js';
import { SITE } from '../support/e2e.js';

/** Opens the book, in a sub-folder, on a small phone. `before` runs before the page loads. */
async function open(t, before) {
  const server = await serveDuring(t, SITE, { prefix: '/games/reversi/' });
  const page = await newPage(t, { viewport: SMALL_PHONE, serviceWorkers: 'block', before });
  await page.goto(`${server.url}guidebook/`);
  return page;
}

const drawn = (page) => page.locator(`#${FIGURES.at(-1).id} reversi-board`).waitFor();
const positionOn = (figure) => figure.locator('reversi-board').evaluate((board) => board.position);
const replyOf = (figure) => figure.locator('[role="status"]').textContent();

const INPUTS = {
  mouse: {
    pick: (figure, square) => figure.locator(`td#${square}`).click(),
    startAgain: (figure) => figure.locator('button').click(),
  },
  keys: {
    async pick(figure, square) {
      await figure.locator('button').focus();
      for (const key of ['Shift+Tab', ...square, 'Enter']) await figure.page().keyboard.press(key);
    },
    async startAgain(figure) {
      for (const key of ['Tab', 'Enter']) await figure.page().keyboard.press(key);
    },
  },
};

test('every board is drawn in the place kept for it, and the page fits a small phone', async (t) => {
  const layoutOf = (page) =>
    page.locator('figure, footer').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const empty = await open(t, (page) => page.route('**/main.js', (route) => route.abort()));
  const page = await open(t);
  await drawn(page);
  assert.equal(await empty.locator('reversi-board').count(), 0);
  assert.deepEqual(await layoutOf(page), await layoutOf(empty));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SMALL_PHONE.width);
  for (const { id, position, last, star } of FIGURES) {
    const board = page.locator(`#${id} reversi-board`);
    const shown = await board.evaluate((tag) => [tag.position, tag.lastMove, tag.hintSquare]);
    assert.deepEqual(shown, [String(position), (id !== PUZZLE.id && last) || undefined, star], id);
  }
  assert.equal(await page.locator('#start-arcade').getByText('e4, Black').count(), 1);
  const { position } = FIGURES.find(({ id }) => id === 'marks');
  assert.equal(
    await page.locator('#marks .dot').count(),
    position.legalMoves().length - 1,
    'a dot for all but the star',
  );
});

test('every link leads somewhere, and the contents list every chapter', async (t) => {
  const page = await open(t);
  assert.deepEqual(await page.locator('#contents a').allInnerTexts(), await page.locator('main h2').allInnerTexts());
  for (const href of await page.locator('a').evaluateAll((links) => links.map((link) => link.href))) {
    const { hash } = new URL(href);
    assert.ok(hash ? await page.locator(hash).count() : (await fetch(href)).ok, href);
  }
  await page.getByRole('link', { name: 'Play the Nook' }).click();
  await page.locator('reversi-game').waitFor();
});

// The exercises share their code, so the mouse and the keys take every other one.
for (const [turn, [name, { pick, startAgain }]] of Object.entries(INPUTS).entries()) {
  test(`exercises are answered by ${name}: wrongly, rightly and afresh`, async (t) => {
    const page = await open(t);
    await drawn(page);
    for (const { id, goal, position, last, solution } of EXERCISES.filter((_, index) => index % 2 === turn)) {
      const figure = page.locator(`#${id}`);
      for (const square of [last, position.legalMoves().find((move) => move !== solution)]) {
        await pick(figure, square);
        assert.equal(await replyOf(figure), `Not that one. ${judge(goal, position, square).why}`);
        assert.equal(await positionOn(figure), String(position));
      }
      await pick(figure, solution);
      assert.match(await replyOf(figure), /^Yes!/);
      assert.equal(await positionOn(figure), String(position.play(solution)));
      await startAgain(figure);
      assert.deepEqual([await replyOf(figure), await positionOn(figure)], ['', String(position)]);
      assert.equal(await figure.locator('td:focus').count(), 1);
    }
  });
}

test('an answer is spoken once, a solved board stays solved, and axe finds nothing', async (t) => {
  const page = await open(t);
  await drawn(page);
  const [{ id, last, solution, position }] = EXERCISES;
  const figure = page.locator(`#${id}`);
  await figure.locator('[role="status"], [aria-live]').evaluateAll((regions) => {
    window.spoken = [];
    const observer = new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) window.spoken.push(node.textContent.slice(0, 3));
    });
    for (const region of regions) observer.observe(region, { childList: true, subtree: true });
  });
  for (const square of [last, last, solution, solution]) await INPUTS.mouse.pick(figure, square);
  assert.deepEqual(await page.evaluate(() => window.spoken), ['Not', 'Not', 'Yes']);
  await INPUTS.mouse.pick(figure, position.play(solution).legalMoves()[0]);
  assert.match(await replyOf(figure), new RegExp(`^You solved this one with ${solution}`));
  assert.equal(await positionOn(figure), String(position.play(solution)));

  assert.deepEqual(await axeFaults(page), []);
});

test('paper gets every board, unanswered and whole, with the answers and no controls', async (t) => {
  // With no frames, only the first board is drawn before printing begins.
  const page = await open(t, (blank) => blank.addInitScript(() => (window.requestAnimationFrame = () => 0)));
  await page.locator('reversi-board').waitFor({ state: 'attached' });
  await page.pdf({ pageRanges: '1' });
  assert.equal(await page.locator('reversi-board').count(), FIGURES.length);

  const [{ id, position, solution }] = EXERCISES;
  const figure = page.locator(`#${id}`);
  await INPUTS.keys.pick(figure, solution);
  assert.notEqual(await positionOn(figure), String(position));
  const puzzle = page.locator('reversi-puzzle');
  assert.ok(await puzzle.evaluate((tag, square) => tag.attempt(square), PUZZLE.answer.slice(0, 2)));
  await page.pdf({ pageRanges: '1' });
  assert.deepEqual([await positionOn(figure), await positionOn(puzzle)], [position, PUZZLE.position].map(String));

  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('button:not([part=move]):visible, header a:visible, footer a:visible').count(), 0);
  assert.equal(await page.locator('.answers li:visible').count(), EXERCISES.length + 1);
  const breaks = await page
    .locator('figure')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).breakInside));
  assert.deepEqual(new Set(breaks), new Set(['avoid']));
});
