import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressOf, readLink } from '../../demo/games/address/addresses.js';

const PAGE = 'https://example.test/nook.html';
const MENU = { name: 'menu' };
const HARD = { name: 'round', state: { mode: 'hard' } };
const review = (game) => ({ name: 'review', state: { game } });

test('each stack has an address, which keeps the parameters that are not ours', () => {
  for (const [screens, ending] of [
    [[MENU], '?x=1'],
    [[MENU, HARD], '?x=1&mode=hard'],
    [[HARD], '?x=1'],
    [[MENU, { name: 'lesson', state: { id: 'edges', step: 2 } }], '?x=1&screen=lesson&lesson=edges'],
    [[MENU, { name: 'puzzle' }], '?x=1&screen=puzzle'],
    [[MENU, HARD, review({ moves: ['f5', 'd6'] })], '?x=1&mode=hard#game=f5d6'],
    [[MENU, review({ start: 'elsewhere', moves: ['f5'] })], '?x=1&screen=review'],
  ]) {
    assert.equal(addressOf(screens, `${PAGE}?x=1&mode=easy#game=c4`).href, PAGE + ending);
  }
});

test("a link's mode counts in the query or the fragment, but not beside a game", () => {
  const modeIn = (ending) => readLink(new URL(PAGE + ending)).mode;
  assert.deepEqual(['?mode=easy', '#mode=easy', '?mode=easy#game=f5'].map(modeIn), ['easy', 'easy', undefined]);
});
