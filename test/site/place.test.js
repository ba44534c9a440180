import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressOf, placeIn, trailTo } from '../../demo/games/address/place.js';

const PAGE = 'https://example.test/nook.html';
const place = (screen, values) => ({ screen, mode: null, game: null, ...values });
const trail = (screens) => screens.split(' ').map((screen) => place(screen));

test('a deeper screen adds an entry, the same one replaces it, and a shallower one goes back', () => {
  for (const [before, screen, after] of [
    ['menu', 'round', 'menu round'],
    ['menu round', 'round', 'menu round'],
    ['menu round review', 'practice', 'menu round review practice'],
    ['menu round review practice', 'review', 'menu round review'],
    ['menu round review', 'menu', 'menu'],
    ['review', 'menu', 'menu'],
    ['review review', 'review', 'review review'],
    ['round review', 'menu', 'menu'],
  ]) {
    assert.deepEqual(trailTo(trail(before), place(screen)), trail(after), `${screen} after ${before}`);
  }
});

test('each place has an address, which keeps the parameters that are not ours', () => {
  for (const [shown, ending] of [
    [place('menu'), '?x=1'],
    [place('round', { mode: 'hard' }), '?x=1&mode=hard'],
    [place('review', { game: 'f5d6', human: 'white' }), '?x=1#game=f5d6'],
    [place('review'), '?x=1&screen=review'],
    [place('practice', { game: 'f5d6' }), '?x=1&screen=practice#game=f5d6'],
  ]) {
    const address = addressOf(shown, `${PAGE}?x=1&mode=easy#game=c4`, 'menu');
    assert.equal(address.href, PAGE + ending);
    assert.deepEqual(
      placeIn(address, 'menu'),
      place(shown.screen, { mode: shown.mode, game: shown.game, isLink: true }),
    );
  }
});

test("a link's mode counts in the query or the fragment, but not beside a game, nor in the Arcade", () => {
  const modeIn = (ending, first = 'menu') => placeIn(new URL(PAGE + ending), first).mode;
  assert.deepEqual([modeIn('?mode=easy'), modeIn('#mode=easy')], ['easy', 'easy']);
  assert.deepEqual([modeIn('?mode=easy#game=f5'), modeIn('?mode=easy', 'round')], [null, null]);
  assert.equal(placeIn(new URL(`${PAGE}#screen=constructor`), 'menu').screen, 'menu');
});
