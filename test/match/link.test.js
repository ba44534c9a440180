import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.ts';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import { formatLink, GAME_ID_LIMIT, parseLink } from '../../src/model/link.ts';

const PAGE = 'https://club.example/play';
const CHARACTERS = [...'019abzAZ-_.%#= é'];

function randomGame(seed) {
  const roll = seededRandomInt(seed);
  const empty = pickRandom([2, 6, 60], roll);
  const cells = Array.from({ length: 64 }, () => (roll(empty + 4) < empty ? '-' : pickRandom([...'XO'], roll))).join(
    '',
  );
  const start = roll(2) ? String(Position.parse(`${cells} ${pickRandom([...'XO'], roll)}`)) : undefined;
  const moves = [];
  const length = pickRandom([0, 1, roll(60), 64], roll);
  for (let position = start ? Position.parse(start) : Position.start; position.turn && moves.length < length;) {
    moves.push(pickRandom(position.legalMoves(), roll));
    position = position.play(moves.at(-1));
  }
  const id = pickRandom([0, 1, GAME_ID_LIMIT - 1, 1 + roll(1e9)], roll);
  return { screen: pickRandom(['review', 'board', 'friend'], roll), ...(start && { start }), moves, ...(id && { id }) };
}

test('any game from any start comes back from its link, which adds 120 characters at most', () => {
  for (let seed = 0; seed < 400; seed++) {
    const game = randomGame(seed);
    const link = formatLink(game);
    assert.deepEqual(parseLink(PAGE + link), game);
    assert.match(link, /^#reversi=[\dA-Za-z]{1,111}$/);
  }
});

test('a link cut at any place, or altered in any one character, is refused', () => {
  for (let seed = 0; seed < 40; seed++) {
    const link = formatLink(randomGame(seed));
    for (let at = '#reversi='.length; at < link.length; at++) {
      assert.equal(parseLink(link.slice(0, at)), 'cut');
      for (const char of ['', ...CHARACTERS].filter((each) => each !== link[at])) {
        assert.match(parseLink(link.slice(0, at) + char + link.slice(at + 1)), /^(cut|altered)$/);
      }
    }
  }
});

test('a link survives what messengers do to it', () => {
  const game = { screen: 'friend', moves: ['f5', 'd6'], id: 7 };
  const link = formatLink(game);
  for (const address of [
    ...['.', ')', '].', '?utm_source=chat', '&fbclid=1', '%20', '。'].map((ending) => PAGE + link + ending),
    `${PAGE}?utm=100%${link}`,
    PAGE + encodeURIComponent(link),
  ]) {
    assert.deepEqual(parseLink(address), game, address);
  }
});

test('another fragment is no link, and a released link stays readable', () => {
  assert.deepEqual([`${PAGE}#rules`, `${PAGE}?reversi=1`].map(parseLink), [undefined, undefined]);
  assert.deepEqual(parseLink('#reversi=friend1079YPPnUZZ2e7'), {
    screen: 'friend',
    moves: ['f5', 'd6', 'c3'],
    id: 123456,
  });
});
