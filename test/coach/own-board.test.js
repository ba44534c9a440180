// Your own board without a DOM: its tree, its saved state, its searches and its drafts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import {
  draftOfGame,
  draftOfPosition,
  draftToGame,
  findSetupError,
  handicapDraft,
  paintSquare,
  readDraft,
} from '../../src/coach/own-board/draft.ts';
import { MAX_ADDED_MOVES, VariationExplorer } from '../../src/coach/own-board/explorer.ts';
import { practiceStartFrom } from '../../src/coach/own-board/play-page.ts';
import { randomOpening } from '../../src/coach/own-board/random-opening.ts';
import { DeepeningScoreSearch, MAX_CACHED_POSITIONS, searchDepthsFor } from '../../src/coach/own-board/scores.ts';
import { openExplorer, readSavedBoard, saveBoard } from '../../src/coach/own-board/state.ts';
import { serializeGame } from '../../src/coach/review/screen/state.ts';
import { Position } from '../../src/engine/position.ts';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import { replayTranscript } from '../../src/engine/replay.ts';
import { formatGame, parseGames } from '../../src/files/index.ts';
import { LatestTask } from '../../src/runtime/latest-task.ts';
import { readPluginEntries, writePluginEntries } from '../../src/storage/entries.ts';
import { nodeAndDescendants } from '../../src/study/tree.ts';
import { GAMES } from '../support/games.js';

const squares = (transcript) => transcript.match(/../g) ?? [];
const explorerOf = (transcript, more) =>
  new VariationExplorer({ start: Position.start, moves: squares(transcript), ...more });
const after = (count) => replayTranscript(GAMES.G)[count - 1].after;

/** Plays at random, and now and then goes back some moves. */
function wander(explorer, roll, moves) {
  for (let played = 0; played < moves; played++) {
    const isOver = !explorer.cursor.position.turn;
    for (let back = isOver || !roll(3) ? 1 + roll(4) : 0; back; back--) explorer.cursor = explorer.cursor.previous();
    explorer.play(pickRandom(explorer.cursor.position.legalMoves(), roll));
  }
}

test('a tried line is kept as a variation, and a known move is followed', () => {
  const explorer = explorerOf('f5d6c3');
  explorer.follow(['f5', 'f6', 'e6']);
  explorer.follow(['f5', 'd6', 'c3', 'd3', 'a1']);
  assert.deepEqual(explorer.path, squares('f5d6c3d3'));
  assert.deepEqual(serializeGame(explorer.game), {
    moves: squares('f5d6c3d3'),
    variations: { 2: [{ moves: ['f6', 'e6'] }] },
  });
});

test('a pasted game keeps its names, comments, marks and variations', () => {
  const [game] = parseGames('[Black "A"] [White "B"] {Start} 1. f5 d6! {[%csl Gc3] Good} (1... f6 {Or} 2. e6) 2. c3');
  assert.equal(formatGame(new VariationExplorer(game).game, 'pgn'), formatGame(game, 'pgn'));
});

test('any explored tree comes back from the save and from its game file', () => {
  for (let seed = 0; seed < 8; seed++) {
    const explorer = explorerOf('');
    wander(explorer, seededRandomInt(seed), 150);
    const { entries } = saveBoard(
      { history: { entries: {} } },
      { game: serializeGame(explorer.game), path: explorer.path },
    );
    const save = { history: { entries: readPluginEntries(writePluginEntries({}, entries)) } };
    const reopened = openExplorer({}, readSavedBoard(save));
    assert.deepEqual([reopened.game, reopened.path], [explorer.game, explorer.path]);
    assert.deepEqual(parseGames(formatGame(explorer.game, 'pgn'))[0].variations, explorer.game.variations);
  }
});

test('long exploring drops the oldest variations, and never the game or the line on show', () => {
  const explorer = explorerOf(GAMES.G);
  const roll = seededRandomInt(1);
  for (let step = 0; step < 50; step++) {
    explorer.cursor = explorer.cursor.goTo(step);
    wander(explorer, roll, 30);
    assert.ok(nodeAndDescendants(explorer.cursor.root).includes(explorer.cursor.node));
  }
  assert.equal(nodeAndDescendants(explorer.cursor.root).length, 1 + GAMES.G.length / 2 + MAX_ADDED_MOVES);
  assert.equal(explorer.game.moves.join(''), GAMES.G);
});

test('a game explored again has its earlier lines, and another game has none', () => {
  const saved = { game: { moves: ['f5', 'd6'], variations: { 2: [{ moves: ['f6'] }] } } };
  const variationsOf = (moves) => openExplorer({ game: { moves }, path: [] }, saved).game.variations;
  assert.deepEqual([variationsOf(['f5', 'd6']), variationsOf(['f5', 'f4'])], [saved.game.variations, undefined]);
});

test('a state that is no game opens the start', () => {
  for (const game of [{ moves: ['a1'] }, { start: 'X' }, 7, { moves: 'f5' }]) {
    assert.equal(openExplorer({ game, path: 3 }, {}).cursor.position, Position.start);
  }
  assert.equal(readDraft({ cells: 'X', turn: 'black' }), undefined);
});

test('of many quick steps, the first and the last are stored', async () => {
  const [saving, stored] = [new LatestTask(), []];
  for (let step = 1; step <= 50; step++) saving.run(async () => stored.push(step));
  await settled();
  saving.run(async () => stored.push(51));
  assert.deepEqual(stored, [1, 50, 51]);
});

function heldSearch() {
  const asked = [];
  const score = (position, { depth, signal }) =>
    new Promise((resolve, reject) => {
      const answer = () => {
        resolve([{ move: 'a1', score: depth, exact: depth >= position.split('-').length - 1 }]);
        return settled();
      };
      asked.push({ depth, signal, answer, reject });
    });
  return { asked, search: new DeepeningScoreSearch(score, () => undefined) };
}

test('scores deepen, stop when left, and go on from there', async () => {
  const { asked, search } = heldSearch();
  search.setTarget(Position.start);
  await asked[0].answer();
  search.setTarget(undefined);
  await asked[1].answer();
  assert.deepEqual([asked.length, asked[1].signal.aborted, search.scoresOf(Position.start).depth], [2, true, 4]);
  search.setTarget(Position.start);
  assert.equal(asked[2].depth, 6);
  asked[2].reject(new Error('Out of memory'));
  await settled();
  assert.ok(search.hasFailed);
});

test('the last search is exact from 24 empty squares, and a quick one comes first', async () => {
  assert.deepEqual([after(35), after(36), after(50)].map(searchDepthsFor), [
    [3, 5, 7, 9, 11, 13, 15],
    [4, 6, 8, 10, 12, 14, 24],
    [10],
  ]);
  const { asked, search } = heldSearch();
  search.setTarget(after(46));
  await asked[0].answer();
  assert.equal(search.scoresOf(after(46)).isExact, false);
  await asked[1].answer();
  assert.deepEqual([search.scoresOf(after(46)).isExact, asked.length], [true, 2]);
});

test('only the latest positions keep their scores', async () => {
  const { asked, search } = heldSearch();
  const explorer = explorerOf('');
  wander(explorer, seededRandomInt(2), 350);
  const all = nodeAndDescendants(explorer.cursor.root).map(({ position }) => position);
  const positions = [...new Map(all.filter(({ turn }) => turn).map((each) => [String(each), each])).values()];
  for (const position of positions) {
    search.setTarget(position);
    await asked.at(-1).answer();
  }
  assert.ok(positions.length > MAX_CACHED_POSITIONS);
  assert.deepEqual(
    positions.filter((position) => search.scoresOf(position)),
    positions.slice(-MAX_CACHED_POSITIONS),
  );
});

test('a random opening ends with a move that the deeper search finds even, and is not judged in practice', async () => {
  const score = async (position, { depth }) =>
    Position.parse(position)
      .legalMoves()
      .map((move) => ({ move, score: depth < 5 || move.startsWith('b') ? 0 : 9 }));
  const opening = await randomOpening(score, seededRandomInt(3));
  assert.deepEqual([opening.moves.length, opening.moves[7][0], opening.randomMoves], [8, 'b', 8]);
  const explorer = new VariationExplorer(draftToGame(draftOfGame(opening)));
  const start = String(explorer.cursor.position);
  const [next] = explorer.cursor.position.legalMoves();
  explorer.play(next);
  assert.deepEqual(practiceStartFrom(explorer), { start, moves: next });
  assert.deepEqual(practiceStartFrom(explorerOf('f5d6')), { start: undefined, moves: 'f5d6' });
});

test('a handicap gives opposite corners first', () => {
  const corners = (count) => [0, 7, 56, 63].map((index) => handicapDraft(count).cells[index]).join('');
  assert.deepEqual([1, 2, 3, 4].map(corners), ['X---', 'X--X', 'XX-X', 'XXXX']);
});

test('a draft that cannot be played has a cause', () => {
  const painted = (colour, ...list) =>
    list.reduce((draft, square) => paintSquare(draft, square, colour), draftOfPosition(Position.start));
  const onlyWhiteMoves = paintSquare(paintSquare(painted('black', 'd4', 'e5'), 'a1', 'white'), 'b1', 'black');
  assert.deepEqual(
    [painted('empty', 'd4'), painted('black', 'd4', 'e5'), onlyWhiteMoves, { ...onlyWhiteMoves, turn: 'white' }].map(
      findSetupError,
    ),
    ['centre', 'over', 'noMove', undefined],
  );
});
