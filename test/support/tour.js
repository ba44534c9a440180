import { GAMES } from './games.js';

/**
 * Takes a page's `<reversi-game>` through every screen and dialog of both editions, and through every event but an
 * error. `look` is awaited at each stop, with the stop's name.
 */
export async function tour(page, look) {
  const game = page.locator('reversi-game');
  const set = (properties) => game.evaluate((tag, values) => Object.assign(tag, values).ready, properties);
  const call = (method, ...args) => game.evaluate((tag, [name, ...rest]) => tag[name](...rest), [method, ...args]);
  const until = (test) => page.waitForFunction(`(${test})(document.querySelector('reversi-game').state)`);

  async function playFirstLegal() {
    const square = await game.evaluate(({ state }) => state.legal[0]);
    await game.locator(`#${square}`).click();
    await page.waitForFunction(
      (played) => document.querySelector('reversi-game').state.transcript.includes(played),
      square,
    );
    await until((state) => state.turn === state.human);
  }

  async function dialog(name, open) {
    await open();
    await game.locator('dialog').waitFor();
    await look(name);
    await game.locator('dialog button').first().click();
    await game.locator('dialog').waitFor({ state: 'detached' });
  }

  async function finish(edition) {
    await set({ moves: GAMES.D.slice(0, -2), mode: 'two-players' });
    await call('play', GAMES.D.slice(-2));
    await game.locator(edition === 'nook' ? '[part~=end-card]' : '[part~=status]').waitFor();
    await look(`${edition} result`);
  }

  await set({ replyDelay: 0, seed: 1 });
  await look('menu');
  await game.locator('[part~=mode]').nth(2).click();
  await until((state) => state.screen === 'round');
  await playFirstLegal();
  await call('hint');
  await look('nook round');
  await dialog('nook rules', () => game.locator('#a1').press('?'));
  await call('undo');
  await look('undone');
  await set({ moves: GAMES.A.slice(0, -2), mode: 'two-players' });
  await call('play', GAMES.A.slice(-2));
  await look('pass');
  await dialog('question', () => game.locator('.restart').click());
  await finish('nook');

  await set({ edition: 'arcade', moves: null, mode: null });
  await playFirstLegal();
  await look('arcade round');
  await dialog('arcade rules', () => game.locator('#a1').press('?'));
  await finish('arcade');
}
