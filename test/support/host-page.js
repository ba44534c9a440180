// A host's page with the game on it, watched from outside.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const documentOf = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}`;

/** Writes each text of `files` to its path in `folder`. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

const workerNameOf = (url = 'main thread') =>
  url.startsWith('blob:')
    ? 'blob'
    : url
        .split('/')
        .at(-1)
        .replace(/-[\da-f]{8}\./, '.');

/**
 * Clicks a move against Hard (in the Arcade, Thoughtful) and waits for the answer. Gives the move that was answered,
 * and what answered: `blob`, a worker's file name without its hash, or `main thread`.
 */
export async function playAMove(game) {
  await game.locator('[part~=table]').waitFor();
  const square = await game.evaluate(async (tag) => {
    await tag.ready;
    await tag.start(tag.edition === 'arcade' ? 'thoughtful' : 'hard');
    while (tag.state.turn !== tag.state.human) await new Promise((next) => setTimeout(next, 20));
    window.seen.computerMoves.length = 0;
    return tag.state.legal[0];
  });
  await game.locator(`#${square}`).click();
  const { workerMoves, computerMoves, violations, errors, transcript } = await game.evaluate(async (tag) => {
    while (!window.seen.computerMoves.length) await new Promise((next) => setTimeout(next, 20));
    return { ...window.seen, transcript: tag.state.transcript };
  });
  const [reply] = computerMoves;
  assert.ok(transcript.includes(square + reply), `${transcript} holds ${square} and ${reply}`);
  const url = workerMoves.findLast(({ move }) => move === reply)?.url;
  return { reply, answeredBy: workerNameOf(url), violations, errors };
}

/** Plays a move, and checks who answered and that nothing else was reported. Gives the answer. */
export async function assertPlays(game, expected) {
  const { reply, ...outcome } = await playAMove(game);
  assert.deepEqual(outcome, { answeredBy: 'blob', violations: [], errors: [], ...expected });
  return reply;
}

/** Has Master answer a move and a game be reviewed, and checks where the coach thought and what was reported. */
export async function assertMasterPlays(game, expected) {
  await game
    .getByText(/Master|Play now/)
    .first()
    .waitFor();
  const { url, violations, errors } = await game.evaluate(async (tag) => {
    await tag.start('master');
    await tag.play(tag.state.legal[0]);
    while (!window.seen.computerMoves.length) await new Promise((next) => setTimeout(next, 20));
    await tag.menu();
    await tag.review('e6f4e3f6g5d6e7f5c5');
    return { ...window.seen, url: window.seen.workerMoves.at(-1)?.url };
  });
  await game.getByRole('heading', { name: 'Turning points' }).waitFor();
  const outcome = { answeredBy: workerNameOf(url), violations, errors };
  assert.deepEqual(outcome, { answeredBy: 'blob', violations: [], errors: [], ...expected });
}

/** Opens `body` as the page at `url`, a served folder's address, which need have no page of its own. */
export async function showPage(page, url, body, headers) {
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', headers, body: documentOf(body) }));
  await page.goto(url);
}
