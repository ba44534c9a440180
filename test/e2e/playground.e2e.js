import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { newPage, scratchFolder, serveDuring, visit } from '../support/browser.js';
import { button, computerAnswers, gameShows, showsCoins, stored } from '../support/game-page.js';
import { writeFiles } from '../support/host-page.js';
import { snippetsOf } from '../support/snippets.js';

const looks = (page) =>
  page.locator('[part~=table]').evaluate((table) => ({
    lang: table.closest('[lang]').lang,
    ground: getComputedStyle(table).backgroundColor,
  }));

/** Saves the offered files in a folder, beside an index.html that holds the copied snippet. */
async function takeAway(t, page) {
  const folder = await scratchFolder(t);
  for (const link of await page.locator('#files a').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    const name = download.suggestedFilename();
    if (name.endsWith('.zip')) writeFiles(folder, unzipSync(await readFile(await download.path())));
    else await download.saveAs(join(folder, name));
  }
  await page.getByRole('button', { name: 'Copy the snippet' }).click();
  await page.getByText('Copied.').waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await writeFile(join(folder, 'index.html'), `<!doctype html><title>Host</title>${snippet}`);
  return folder;
}

test('the copied snippet and the offered files make the game of the preview', async (t) => {
  const page = await visit(t, 'embed.html');
  await page.getByLabel('Edition').selectOption('Arcade');
  await page.getByLabel('Opens on').selectOption('Thoughtful');
  await page.getByLabel('Language').selectOption('French');
  await page.getByLabel('Coach').selectOption('On');
  await page.getByLabel('Table').fill('#102040');
  await gameShows(page, { mode: 'thoughtful' });
  await page.locator('reversi-game [lang=fr]').first().waitFor();
  const chosen = { lang: 'fr', ground: 'rgb(16, 32, 64)' };
  assert.deepEqual(await looks(page), chosen);

  const folder = await takeAway(t, page);
  const host = await newPage(t);
  await host.goto((await serveDuring(t, folder)).url);
  await computerAnswers(host);
  assert.equal((await gameShows(host)).mode, 'thoughtful');
  assert.deepEqual(await looks(host), chosen);
  for (const each of [page, host]) await each.locator('reversi-game').getByText('Maître').waitFor();
  assert.ok(
    await host.evaluate(async () =>
      (await import('./reversi-coach.js')).analyse(window.game.state.position, { depth: 1 }),
    ),
  );
});

test('events arrive as the preview is played, and undone choices leave the snippet', async (t) => {
  const page = await visit(t, 'embed.html');
  const plain = '<script type="module" src="reversi.js"></script>\n<reversi-game></reversi-game>';
  await page.getByLabel('Opens on').selectOption('Hard');
  await page.getByLabel('Frame').fill('#ffffff');
  await computerAnswers(page);
  const [reply, move] = await page.locator('#events li').allTextContents();
  assert.match(reply, /^reversi-move .*"by":"computer"/);
  assert.match(move, /^reversi-move .*"square":"f5"/);
  assert.notEqual(await page.locator('#snippet').textContent(), plain);

  await page.getByRole('button', { name: 'Reset colours' }).click();
  await page.getByLabel('Opens on').selectOption('The menu');
  await gameShows(page, { screen: 'menu' });
  assert.equal(await page.locator('#snippet').textContent(), plain);
});

test('the page warns that a module stays blank from disk, and its classic script plays there', async (t) => {
  const page = await visit(t, 'embed.html');
  await page.getByText('opened from disk, your page stays blank').waitFor();
  await page.getByLabel('Script').selectOption('Classic');
  await page.getByLabel('Language').selectOption('French');
  await page.getByText('opened from disk too').waitFor();
  await page.goto(pathToFileURL(join(await takeAway(t, page), 'index.html')).href);
  await button(page, 'Facile').click();
  await computerAnswers(page);
});

test("the preview spends none of the player's coins", async (t) => {
  const page = await visit(t, 'embed.html');
  await page.getByLabel('Opens on').selectOption('Easy');
  await button(page, 'Hint').click();
  await showsCoins(page, 15);
  assert.equal((await stored(page)).wallet, undefined);
});

test('the snippet follows the opponent chosen in the preview, and keeps its colours in the other edition', async (t) => {
  const page = await visit(t, 'embed.html');
  const snippetHas = (words) => page.locator('#snippet').getByText(words).waitFor();
  await page.getByLabel('Frame').fill('#ffffff');
  await gameShows(page, { screen: 'menu' });
  await button(page, 'Medium').press('Enter');
  await snippetHas('<reversi-game mode="medium">');
  await button(page, 'Menu').press('Enter');
  await snippetHas('<reversi-game>');

  await page.getByLabel('Edition').selectOption('Arcade');
  await button(page, 'Thoughtful').press('Enter');
  await snippetHas('<reversi-game edition="arcade" mode="thoughtful">');
  await snippetHas('reversi-game { --reversi-frame: #ffffff; --reversi-coordinates: #000000; }');
  assert.equal(await page.getByLabel('Table').inputValue(), '#0b100f');
  await button(page, 'Casual').press('Enter');
  await snippetHas('<reversi-game edition="arcade">');
});

test('a pasted game becomes a replay, a diagram and a problem, and the copied replay keeps its words', async (t) => {
  const page = await visit(t, 'embed.html#replay');
  const paste = page.locator('#source');
  const tagLine = async () => (await page.locator('#snippet').textContent()).replace(/.*\n/, '');

  await paste.fill('f5 d6 a1');
  await page.locator('#cause', { hasText: /move 3.*"a1"/ }).waitFor();
  assert.ok(await page.getByRole('button', { name: 'Copy the snippet' }).isDisabled());

  await paste.fill('Black: <b>Home</b> & Co\n\n1. f5 d6 {</reversi-replay> "so"} 2. c3');
  await page.getByLabel('After move').fill('2');
  await page.getByLabel('Language').selectOption('German');
  const host = await newPage(t);
  await host.goto((await serveDuring(t, await takeAway(t, page))).url);
  for (const each of [page, host]) {
    const replay = each.locator('reversi-replay');
    await replay.getByRole('button', { name: 'Weiter' }).waitFor();
    assert.equal(await replay.locator('[part=comment]').innerText(), '2. d6 </reversi-replay> "so"');
    assert.equal(await replay.locator('bdi').first().innerText(), '<b>Home</b> & Co');
  }

  const position = '---------------------------OX------OXX-----O-------------------- X';
  await page.getByLabel('Language').selectOption('English');
  await page.getByLabel('What to show').selectOption('A diagram');
  await page.getByLabel('Marks').fill('b2:best');
  await page.locator('#cause', { hasText: '"b2:best" in marks' }).waitFor();
  assert.ok(await page.getByRole('button', { name: 'Copy the snippet' }).isDisabled());
  await page.getByLabel('Marks').fill('b2:" g7');
  const marked = `position="${position}" last-move="d6" marks='b2:" g7'`;
  assert.equal(await tagLine(), `<reversi-board edition="arcade" ${marked}></reversi-board>`);

  await page.getByLabel('What to show').selectOption('A problem to solve');
  await page.locator('#cause', { hasText: 'it needs a solution' }).waitFor();
  assert.equal(await tagLine(), '');
  await page.getByLabel('Solution').fill('c3');
  await page.locator('reversi-puzzle #c3[aria-label*=legal]').click();
  await page.locator('#events li', { hasText: 'reversi-solved' }).waitFor();
  assert.equal(await tagLine(), `<reversi-puzzle position="${position}" solution="c3"></reversi-puzzle>`);
});

test('every tag of the authors’ guide can be pasted, and comes out as a tag that works', async (t) => {
  const page = await visit(t, 'embed.html#replay');
  const examples = snippetsOf('docs/publishing.md').filter(({ code }) => code.includes('</reversi-'));
  assert.ok(examples.length > 6);
  for (const { code } of examples) {
    await page.getByLabel('What to show').selectOption('replay');
    await page.locator('#source').fill(code);
    const [, name] = /<(reversi-\w+)/.exec(code);
    await page.locator(`.article > ${name}:defined`).evaluate((tag) => tag.updateComplete);
    const [snippet, ...notices] = await page
      .locator('#snippet, #cause, #note')
      .allTextContents()
      .then((all) => all.reverse());
    assert.deepEqual(notices, ['', ''], code);
    for (const [words] of code.matchAll(/(?<=[{\]] ?)\w[^{}[\]]+(?=\})|(?<=(arrows|marks)=")[^"]+/g))
      assert.ok(snippet.includes(words), words);
    assert.doesNotMatch(snippet, /\n\s*\n/);
  }
});

test('a lesson is written step by step, and is still there after a reload', async (t) => {
  const page = await visit(t, 'embed.html');
  await page.getByLabel('What to show').selectOption('A lesson in steps');
  await page.getByLabel('Heading').fill('One & all');
  await button(page, 'Add a step').click();
  await page.getByLabel('Board in this step').selectOption('A problem to solve');
  await page.getByLabel('Solution').fill('f5\n\n(e6? {No.} a1)');
  await page.locator('#cause', { hasText: /^Step 2: .*"a1"/ }).waitFor();
  await page.getByLabel('Solution').fill('f5\n\n(e6? {No.} f4)');
  await button(page, 'Remove this step').click();
  await page.keyboard.press('Enter');
  await page.reload();
  await page.locator('reversi-lesson reversi-puzzle #f5[aria-label*=legal]').waitFor();
  assert.equal(
    (await page.locator('#snippet').textContent()).replace(/.*\n/, '').replace(/\n */g, ''),
    '<reversi-lesson><section><h3>One &amp; all</h3></section>' +
      '<section><reversi-puzzle solution="f5 (e6? {No.} f4)"></reversi-puzzle></section></reversi-lesson>',
  );
});

test('the light theme is on offer, and words turn dark on a pale colour', async (t) => {
  const page = await visit(t, 'embed.html');
  const isDark = (selector) =>
    page.locator(selector).evaluate((words) => {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
        fillStyle: getComputedStyle(words).color,
      });
      pen.fillRect(0, 0, 1, 1);
      return Math.max(...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)) < 90;
    });
  await page.getByLabel('Edition').selectOption('Arcade');
  await gameShows(page, { mode: 'casual' });
  assert.equal(await isDark('[part~=title]'), false);
  await page.getByLabel('Table').fill('#fffff0');
  assert.ok(await isDark('[part~=title]'));

  await button(page, 'Reset colours').click();
  await page.getByLabel('Theme').selectOption('Light');
  await page.locator('#snippet').getByText('<reversi-game edition="arcade" theme="light">').waitFor();
  assert.equal((await looks(page)).ground, 'rgb(255, 255, 255)');
  assert.equal(await page.getByLabel('Table').inputValue(), '#ffffff');
});
