import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFinishedGames, recordFinishedGame } from '../../src/coach/games/game-list.ts';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import {
  firstConflictingMove,
  friendGameFromLink,
  friendGameStatus,
  mergeLinkedMoves,
  newFriendGame,
  playFriendMove,
  rematchOf,
  takeBackUnsentMove,
} from '../../src/friends/game.ts';
import {
  friendGameLabel,
  readFriendGame,
  readFriendGames,
  removeGame,
  storeGame,
  storeLabel,
} from '../../src/friends/stored-games.ts';
import { formatLink, parseLink } from '../../src/model/link.ts';
import { positionAfter } from '../../src/model/round.ts';
import { Device, recordsWith, upTo } from '../match/device.js';
import { meet } from '../storage/devices.js';
import { GAMES } from '../support/games.js';

const { D, G } = GAMES;
const linkOf = ({ id, transcript }) => formatLink({ screen: 'friend', id, moves: transcript.match(/../g) ?? [] });
const sent = (game) => mergeLinkedMoves(game, game.id, game.transcript) ?? game;

function open(game, link) {
  const { id, moves } = parseLink(link);
  return mergeLinkedMoves(game, id, moves.join('')) ?? game;
}

test('links that come late, twice, out of order and back to their sender leave both with the same game', () => {
  let passes = 0;
  for (let seed = 0; seed < 40; seed++) {
    const roll = seededRandomInt(seed);
    const games = [newFriendGame(seed + 1), undefined];
    const links = [];
    while (!games.every((game) => game && friendGameStatus(game) === 'over')) {
      const who = roll(2);
      const game = games[who];
      const status = game && friendGameStatus(game);
      if (status === 'yourTurn') {
        games[who] = playFriendMove(game, pickRandom(positionAfter(game.transcript).legalMoves(), roll));
        passes += Number(friendGameStatus(games[who]) === 'yourTurn');
      } else if (status === 'unsent' && !roll(5)) {
        games[who] = takeBackUnsentMove(game);
      } else if (status === 'unsent') {
        games[who] = sent(game);
        links.push(linkOf(game));
      } else if (links.length) {
        games[who] = open(game, roll(2) ? links.at(-1) : pickRandom(links, roll));
        assert.ok(games[who].transcript.startsWith(game?.transcript ?? ''), `seed ${seed}: a move was lost`);
      }
    }
    assert.deepEqual(
      games.map(({ transcript, side }) => [transcript, side]),
      [
        [games[0].transcript, 'black'],
        [games[0].transcript, 'white'],
      ],
    );
  }
  assert.ok(passes > 10);
});

test('a move can be taken back until its link has been out, by sending or by opening it', () => {
  const moved = playFriendMove(newFriendGame(1), 'f5');
  assert.deepEqual(
    [takeBackUnsentMove(moved).transcript, takeBackUnsentMove(sent(moved)), playFriendMove(moved, 'd6')],
    ['', undefined, undefined],
  );
  assert.equal(friendGameStatus(open(moved, linkOf(moved))), 'waiting');
});

test('a browser that first saw your own link seats you rightly when the reply comes', () => {
  const guessed = friendGameFromLink(1, 'f5');
  assert.deepEqual([guessed.side, mergeLinkedMoves(guessed, 1, 'f5d6').side], ['white', 'black']);
});

test('a link that contradicts the game changes nothing, and the place is named', () => {
  const known = friendGameFromLink(1, 'f5d6c3');
  assert.deepEqual(
    [mergeLinkedMoves(known, 1, 'f5f6e6f4'), firstConflictingMove(known.transcript, 'f5f6e6f4')],
    [undefined, 2],
  );
});

test('both players’ rematch is one game with the sides swapped, and the new white sends an invitation', () => {
  const [black, white] = [{ ...friendGameFromLink(7, D), side: 'black' }, friendGameFromLink(7, D)].map(rematchOf);
  assert.deepEqual(
    [black.id, black.side, friendGameStatus(black), friendGameStatus(white)],
    [white.id, 'white', 'unsent', 'yourTurn'],
  );
  assert.deepEqual([open(undefined, linkOf(black)).side, friendGameStatus(sent(black))], ['black', 'waiting']);
  assert.notEqual(black.id, 7);
});

test('a merge keeps the further game, the label, and two games with the same moves', async () => {
  const [one, two] = [new Device(), new Device()];
  const [first, second] = [await one.open(), await two.open()];
  const known = friendGameFromLink(1, upTo(G, 4));
  for (let time = 0; time < 5; time++) {
    for (const game of [playFriendMove(known, 'c4'), known]) await first.do('write', () => storeGame(game));
  }
  await first.do('write', () => storeLabel(1, ' <b>Mum</b> '));
  for (const id of [1, 2]) await second.do('write', () => storeGame(friendGameFromLink(id, upTo(G, 6))));
  await meet(one, two);
  assert.deepEqual(
    readFriendGames(one.save).map(({ transcript }) => transcript),
    [upTo(G, 6), upTo(G, 6)],
  );
  assert.equal(friendGameLabel(two.save, 1), '<b>Mum</b>');
  await first.do('write', () => removeGame(1));
  await meet(one, two);
  assert.equal(readFriendGame(two.save, 1), undefined);
});

test('a finished game is in My games and no record, and only finished games are ever dropped', async () => {
  const device = new Device();
  const tab = await device.open(undefined, { plugin: { onResult: (round) => [recordFinishedGame(round)] } });
  await tab.do('write', () => storeGame(friendGameFromLink(1, 'f5')));
  for (let id = 2; id < 110; id++) await tab.do('write', () => storeGame(friendGameFromLink(id, D)));
  assert.deepEqual([readFriendGames(device.save).length, readFriendGame(device.save, 1).transcript], [101, 'f5']);
  assert.deepEqual([readFinishedGames(device.save).length, device.records, device.coins], [108, recordsWith(), 100]);
});
