import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { createFileForm } from '../../src/coach/file-form/index.js';
import { Position } from '../../src/engine/position.js';
import { GAMES } from '../support/games.js';

const until = (isSo) => waitUntil(isSo, undefined, { timeout: 20_000 });

async function mount() {
  const said = [];
  const opened = [];
  const form = createFileForm({
    say: (text) => said.push(text),
    onOpen: (game, origin) => opened.push(`${origin} ${game.black ?? game.moves.length}`),
  });
  fixtureSync('<div></div>').append(form);
  await form.updateComplete;
  const find = (selector) => form.shadowRoot.querySelector(selector);
  const listed = () => [...find('.games').children].map((item) => item.textContent.trim());
  function pick(content) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'games'));
    find('[type=file]').files = transfer.files;
    find('[type=file]').dispatchEvent(new Event('change'));
  }
  async function search(query) {
    find('[type=search]').value = query;
    find('[type=search]').dispatchEvent(new Event('input'));
    await form.updateComplete;
  }
  return { form, said, opened, find, listed, pick, search };
}

describe('the file form', () => {
  it('shows the progress of a long file, and Cancel keeps the games that were open', async () => {
    const { form, said, opened, find, listed, pick } = await mount();
    form.open('f5d6c3\nf5f6e6f4');
    await until(() => opened.length);
    pick('f5d6c3\n'.repeat(2_000_000));
    await until(() => find('progress'));
    find('.cancel').focus();
    find('.cancel').click();
    await form.updateComplete;
    expect(find('progress')).to.equal(null);
    expect(form.shadowRoot.activeElement.textContent).to.equal('Review text');
    expect(said).to.eql(['Reading the games…', 'Reading cancelled.']);
    expect(listed()).to.eql(['1 f5 d6 c3', '2 f5 f6 e6 f4']);
    expect(opened).to.eql(['given 3']);
  });

  it('opens only the later of two files, and a long paste without showing it', async () => {
    const { opened, find, pick } = await mount();
    pick(`${GAMES.E}\n`.repeat(2000));
    pick('f5');
    await until(() => opened.length);
    const paste = new ClipboardEvent('paste', { cancelable: true, clipboardData: new DataTransfer() });
    paste.clipboardData.setData('text', 'f5d6c3\n'.repeat(20_000));
    expect(find('textarea').dispatchEvent(paste)).to.equal(false);
    await until(() => opened.length > 1);
    expect(opened).to.eql(['read 1', 'read 3']);
  });

  it('lists games by their names, as text, and finds them by name or number', async () => {
    const { said, opened, find, listed, pick, search } = await mount();
    const pgn = (_, index) => `[Black "${index === 250 ? '<b>Zoë' : 'Ann'}"] [White "Ben"] 1. f5 *\n`;
    pick(Array.from({ length: 300 }, pgn).join(''));
    await until(() => find('.games'));
    expect([listed().length, listed()[0], listed().at(-1)]).to.eql([51, '1 Ann – Ben', 'Search to find the rest.']);
    await search('299');
    expect(listed()).to.eql(['299 Ann – Ben', '300 Ann – Ben']);
    await search('ben ZOË');
    expect(listed()).to.eql(['251 <b>Zoë – Ben']);
    find('[type=radio]').click();
    expect(opened).to.eql(['read Ann', 'chosen <b>Zoë']);
    await search('Cy');
    expect([listed(), said.at(-1)]).to.eql([['No game matches.'], 'No game matches.']);
  });

  it('says how many games it skipped, and offers GGF for one that was set up', async () => {
    const { form, said, find, pick } = await mount();
    pick('(;GM[2]SZ[6];B[ed])(;GM[2];B[fe])');
    await until(() => said.length > 1);
    expect(said.at(-1)).to.match(/^1 game was skipped/);
    form.game = { start: Position.start.play('f5'), moves: [] };
    await form.updateComplete;
    expect(find('select').value).to.equal('ggf');
  });

  it('says that it saved, and under which name', async () => {
    const { form, said, find } = await mount();
    form.game = { start: Position.start, moves: ['f5'] };
    await form.updateComplete;
    find('select').value = 'pgn';
    find('.save').click();
    await form.updateComplete;
    expect([find('.notice').textContent, said.at(-1)]).to.eql(['Saved as reversi.pgn.', 'Saved as reversi.pgn.']);
  });
});
