// Runs the code of the README and of the embedding guide, as it stands in the Markdown.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { bundleScript } from '../../scripts/build/bundle.mjs';
import { newPage } from '../support/browser.js';
import { DIST, serve } from '../support/e2e.js';
import { assertMasterPlays, assertPlays, showPage } from '../support/host-page.js';
import { readJson } from '../support/package.js';
import { guide, snippetsOf } from '../support/snippets.js';

const TAG = '<reversi-game></reversi-game>';
/** These need other packages, so `npm run test:hosts` runs them. */
const IN_HOSTS = ['Install', 'React', 'Svelte', 'Vue'];

// The single files, wherever a snippet says to put them.
const folder = mkdtempSync(join(tmpdir(), 'reversi-snippets-'));
for (const place of ['', 'dist', 'reversi']) {
  cpSync(DIST, join(folder, place), { recursive: true, filter: (path) => !/[\\/]dist[\\/](lib|site)$/.test(path) });
}
const server = await serve(folder);
after(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

async function openHtml(t, html, headers) {
  const page = await newPage(t);
  await showPage(page, server.url, html, headers);
  return page;
}

/** Bundles a script against the package, as a host would, for a page that has the tag. */
async function openScript(t, contents, options) {
  const code = await bundleScript(contents);
  const page = await newPage(t, options);
  await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body: code }));
  await showPage(page, server.url, `${TAG}<script type="module" src="main.js"></script>`);
  return page;
}

const gameOn = (page) => page.locator('reversi-game');

const SECTIONS = {
  async 'Plain HTML'(t, pages) {
    for (const html of pages) await assertPlays(gameOn(await openHtml(t, html)));
  },

  async 'A bundler'(t, [script]) {
    const page = await openScript(t, script);
    const reply = await assertPlays(gameOn(page));
    assert.equal(await page.title(), `white played ${reply}`);
  },

  async 'A strict content security policy'(t, [header, html]) {
    const page = await openHtml(t, html, Object.fromEntries([header.trim().split(': ')]));
    await assertPlays(gameOn(page), { answeredBy: 'reversi-worker.js' });
  },

  async 'The coach'(t, [html, script, header]) {
    const strict = await openHtml(t, html, Object.fromEntries([header.trim().split(': ')]));
    await assertMasterPlays(gameOn(strict), { answeredBy: 'worker.js' });
    const bundled = await openScript(t, script);
    await bundled.waitForFunction(() => /^Best: [a-h][1-8]$/.test(document.title));
    await assertMasterPlays(gameOn(bundled));
  },

  async 'Your own wallet'(t, [script]) {
    const page = await openScript(t, script);
    await assertPlays(gameOn(page));
    assert.ok(await gameOn(page).evaluate((game) => game.hint()));
    await page.getByRole('img', { name: '85 coins' }).waitFor();
    const answers = await gameOn(page).evaluate(async ({ wallet }) => [
      await wallet.spend(80, 'test', 'once'),
      await wallet.spend(80, 'test', 'once'),
      await wallet.spend(80, 'test', 'too much'),
      await wallet.balance(),
    ]);
    assert.deepEqual(answers, [true, true, false, 5]);
  },

  async Accounts(t, [script]) {
    const copies = [''];
    let isRaced = true;
    const answer = (route) => {
      const request = route.request();
      const ETag = `"${copies.length}"`;
      const isNew = !copies.at(-1);
      if (request.method() === 'GET') {
        return route.fulfill(isNew ? { status: 404 } : { body: copies.at(-1), headers: { ETag } });
      }
      const headers = request.headers();
      const isCurrent = (isNew ? headers['if-none-match'] === '*' : headers['if-match'] === ETag) && !isRaced;
      isRaced = false;
      if (isCurrent) copies.push(request.postData());
      return route.fulfill({ status: isCurrent ? 204 : 412 });
    };
    const open = () => openScript(t, script, { before: (page) => page.route('**/saves/account-7', answer) });
    const first = await open();
    await gameOn(first).evaluate((game) => game.start('two-players').then(() => game.play('f5')));
    while (!copies.at(-1).includes('"f5"')) await first.waitForEvent('requestfinished');
    const second = await open();
    await second.getByRole('button', { name: /^Two players.*Continue/ }).waitFor();

    await second.route('**/saves/account-8', (route) => route.fulfill({ status: 500 }));
    await gameOn(second).evaluate((game) => (game.storageKey = 'account-8'));
    await second.waitForFunction(() => document.title === 'Not synced');
  },

  async 'Server rendering'(t, [html]) {
    const page = await openHtml(t, html.replace(/<script.*/, ''));
    assert.ok((await gameOn(page).evaluate((tag) => tag.offsetHeight)) > 500);
  },

  async 'Prices and prizes'(t, [html]) {
    const page = await openHtml(t, html);
    await page.getByRole('button', { name: /^Hard.*pays 8 coins/ }).click();
    await page.getByRole('button', { name: /^Hint.*3 coins/ }).waitFor();
  },

  async 'Starting anywhere'(t, [html]) {
    await (await openHtml(t, html)).getByText('You are Sapphire').first().waitFor();
  },

  async 'Your own opponent'(t, [script]) {
    const page = await openScript(t, script);
    await page.locator('#f5').click();
    await page.locator('[part=status]').getByText('First Fit played f4').waitFor();
  },

  async 'A friend by link'(t, [html]) {
    const page = await openHtml(t, html);
    await page.getByRole('button', { name: /^Game by link/ }).click();
    await page.getByRole('button', { name: /^New game by link/ }).waitFor();
  },

  async 'Your own router'(t, [script]) {
    const page = await openScript(t, script);
    await page.getByRole('button', { name: /^Medium/ }).click();
    await page.locator('#f5').waitFor();
    await page.reload();
    await page.locator('[part=score]').getByText('Medium').waitFor();
  },

  async Languages(t, [html]) {
    const page = await openHtml(t, html);
    await page.getByRole('button', { name: /Difficile/ }).waitFor();
  },

  async 'Your own words'(t, [script]) {
    const page = await openScript(t, script);
    await page.getByRole('heading', { name: 'Lunch break' }).waitFor();
    await page.getByRole('img', { name: '30 acorns' }).waitFor();
  },

  async 'Size and colours'(t, [css]) {
    const page = await openHtml(t, `<style>${css}</style>${guide('Plain HTML')[0]}`);
    await assertPlays(gameOn(page));
    const [tag, board] = [await gameOn(page).boundingBox(), await page.locator('reversi-board').boundingBox()];
    assert.deepEqual([tag.width, tag.height], [360, 600]);
    assert.ok(board.y + board.height <= tag.y + tag.height);
    const paints = await page
      .locator('reversi-board [part~=frame] *')
      .evaluateAll((shapes) => shapes.map((shape) => getComputedStyle(shape)).map((s) => s.fill + s.stopColor));
    assert.ok(paints.some((paint) => paint.includes('rgb(35, 64, 90)')));
  },
};

for (const section of new Set(snippetsOf('docs/embedding.md').map((snippet) => snippet.section))) {
  if (IN_HOSTS.includes(section)) continue;
  test(`the guide: ${section}`, async (t) => {
    assert.ok(SECTIONS[section], 'Its code needs a test here.');
    await SECTIONS[section](t, guide(section));
  });
}

const README_RUNNERS = {
  async html(t, html) {
    const page = await openHtml(t, html.includes('<script') ? html : guide('Plain HTML')[0].split('\n')[0] + html);
    const games = await gameOn(page).all();
    assert.ok(games.length);
    for (const game of games) await assertPlays(game);
  },

  async js(t, script) {
    await assertPlays(gameOn(await openScript(t, `import 'reversi-elements';\n${script}`)));
  },

  // `npm test` cannot run itself, and `npm run test:hosts` runs the installs.
  sh(t, commands) {
    const { scripts, name, version } = readJson('package.json');
    for (const [, script] of commands.matchAll(/npm (?:run |(?=start|test))([\w:]+)/g))
      assert.ok(scripts[script], script);
    for (const [tarball] of commands.matchAll(/[\w.-]+\.tgz/g)) assert.equal(tarball, `${name}-${version}.tgz`);
  },
};

for (const [index, { section, language, code }] of snippetsOf('README.md').entries()) {
  test(`the README: block ${index + 1}, under ${section}`, async (t) => {
    assert.ok(README_RUNNERS[language], `A block of "${language}" needs a test here.`);
    await README_RUNNERS[language](t, code);
  });
}
