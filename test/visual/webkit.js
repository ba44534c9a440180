// Plays a whole game of each edition in WebKit by real clicks, and checks the end against the engine's rules.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { serve } from '../../scripts/serve.mjs';
import { replayTranscript } from '../../src/engine/replay.js';
import { screenUrl, SIZES } from '../support/screens.js';
import { DRIVERS } from './drivers.js';

const [server, webkit] = await Promise.all([serve(ROOT), DRIVERS.webkit()]);
after(() => Promise.all([webkit.close(), server.close()]));

const FIND = `
  const game = document.querySelector('reversi-game');
  const board = game.shadowRoot.querySelector('reversi-board').shadowRoot;`;

/** Waits until the round has gone past `transcript` and the computer has had its say. */
const nextTurn = (transcript) =>
  webkit.run(`${FIND}
    while (game.state.transcript === ${JSON.stringify(transcript)} || game.state.turn === 'white') {
      await new Promise(requestAnimationFrame);
    }
    const { x, y, width } = board.getElementById(game.state.legal[0] ?? 'a1').getBoundingClientRect();
    return { ...game.state, x: x + width / 2, y: y + width / 2 };`);

for (const edition of ['nook', 'arcade']) {
  test(`a whole game of the ${edition} edition plays in WebKit`, async () => {
    await webkit.resize(SIZES.phone);
    await webkit.open(screenUrl(server.url, `${edition}-opening`));
    await webkit.run(`await window.shown; ${FIND} game.replyDelay = 0;`);
    let state = await nextTurn(null);
    while (!state.result) {
      await webkit.click(state.x, state.y);
      state = await nextTurn(state.transcript);
    }
    const end = replayTranscript(state.transcript).at(-1).after;
    const drawn = await webkit.run(`${FIND}
      await Promise.allSettled(board.getAnimations().map(({ finished }) => finished));
      await new Promise(requestAnimationFrame);
      return { black: board.querySelectorAll('.stone .black').length, white: board.querySelectorAll('.stone .white').length };`);
    assert.equal(end.turn, null);
    assert.deepEqual(drawn, end.count());
  });
}
