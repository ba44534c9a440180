import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flips, mover, moves, nameOf, play, write } from '../support/array-rules.js';
import { ON_BOARD, TURN_OR_RESULT, newPlayer } from '../support/player.js';

const SIDES = { Ruby: 1, Black: 1, Sapphire: -1, White: -1 };
const SQUARES = Array.from({ length: 64 }, (_, index) => nameOf(index));

function piecesIn(names, you) {
  const owners = you ? { yours: you, theirs: -you } : SIDES;
  return names.map((name) => owners[name.split(', ')[1]] ?? 0);
}

const legalIn = (names) => names.filter((name) => name.includes('legal')).map((name) => name.slice(0, 2));

/** The board in a listener's head. Every sentence must make sense, so one that is lost or said twice fails. */
class ImaginedBoard {
  passes = 0;
  turn = 0;
  isOver = false;

  #sides = { ...SIDES };
  #past = [];
  #mustPass = 0;

  constructor(cells) {
    this.cells = cells;
  }

  hear(speech) {
    for (const sentence of speech.split(/(?<=\.) /)) {
      const [pattern, understand] = this.#meanings.find(([each]) => each.test(sentence)) ?? [];
      assert.ok(pattern, `"${sentence}" means nothing.`);
      understand(...pattern.exec(sentence).slice(1));
    }
    assert.equal(this.#mustPass, 0, `A pass is missing from "${speech}"`);
  }

  #meanings = [
    [/^You are (\w+)\.$/, (side) => Object.assign(this.#sides, { You: SIDES[side], Computer: -SIDES[side] })],
    [/^(\w+) played (\w\d), flipping (\d+)\.$/, (who, square, count) => this.#play(this.#sides[who], square, count)],
    [/^(\w+) had no move and passed\.$/, (who) => this.#pass(this.#sides[who])],
    [/^Corner taken\.$/, () => assert.match(this.#past.at(-1).square, /[ah][18]/)],
    [/^Took back (.+)\.$/, (squares) => this.#takeBack(squares.split(', '))],
    [/^(\w+)(?:r|’s) turn\.$/, (who) => (this.turn = this.#sides[who])],
    [/^(?:(\w+) wins?|A draw), (\d+) to (\d+)\.$/, (who, ...counts) => this.#end(this.#sides[who] ?? 1, counts)],
    [/^New game|^Neither side|coins?\.$|after the board\.$/, () => {}],
  ];

  #play(side, square, count) {
    const index = SQUARES.indexOf(square);
    assert.equal(this.#mustPass, 0);
    assert.equal(flips(this.cells, side, index).length, Number(count));
    this.#past.push({ square, cells: this.cells });
    this.cells = play(this.cells, side, index);
    if (mover(this.cells, -side) === side) this.#mustPass = -side;
  }

  #pass(side) {
    assert.equal(side, this.#mustPass);
    this.#mustPass = 0;
    this.passes++;
  }

  #takeBack(squares) {
    const undone = this.#past.splice(-squares.length);
    assert.deepEqual(
      undone.map(({ square }) => square),
      squares,
    );
    this.cells = undone[0].cells;
  }

  #end(winner, counts) {
    const count = (side) => String(this.cells.filter((cell) => cell === side).length);
    assert.deepEqual(counts, [count(winner), count(-winner)]);
    this.turn = 0;
    this.isOver = true;
  }
}

/** Plays to the end. `script` gives the first moves; `undoWhen` names the one moment at which to take a move back. */
async function playByEar(player, { script = [], undoWhen }) {
  await player.tabTo(ON_BOARD);
  const you = { black: 1, white: -1 }[(await player.state()).human];
  const imagined = new ImaginedBoard(piecesIn(await player.names('gridcell'), you));
  let hasUndone = !undoWhen;
  for (;;) {
    imagined.hear(await player.hear(TURN_OR_RESULT));
    const names = await player.names('gridcell');
    assert.equal(write(imagined.cells, imagined.turn), (await player.state()).position);
    assert.deepEqual(piecesIn(names, you), imagined.cells);
    if (imagined.isOver) break;
    assert.deepEqual(legalIn(names), moves(imagined.cells, imagined.turn).map(nameOf));
    if (!hasUndone && undoWhen(imagined)) {
      hasUndone = true;
      await player.tabTo(/^Undo/);
      await player.press('Enter');
      await player.tabTo(ON_BOARD, 'Shift+Tab');
    } else await player.press(...(script.shift() ?? legalIn(names)[0]), 'Enter');
  }
  assert.ok(hasUndone && imagined.passes, 'The game must hold a pass, and its Undo if any.');
}

test('by ear, a Nook game against the computer, with a pass and an Undo', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="easy" seed="5" reply-delay="0"></reversi-game>');
  await playByEar(player, { undoWhen: ({ cells }) => cells.filter(Boolean).length > 10 });
});

test('by ear, two players who take back a move across a pass', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="two-players"></reversi-game>');
  // Sapphire has no answer to a5, which is taken back and played again.
  const script = 'c4c3c2b2e6d2a1a2e1f6g7e2c1b4a5a5a3f2'.match(/../g);
  await playByEar(player, { script, undoWhen: ({ passes }) => passes > 0 });
});

test('by ear, an Arcade game with a pass', async (t) => {
  const player = await newPlayer(t, '<reversi-game edition="arcade" seed="1" reply-delay="0"></reversi-game>');
  await playByEar(player, {});
});
