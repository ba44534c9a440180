import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { cell, find, heard, mount, until } from './support.js';

const LINKS = ['home-href', 'guidebook-href', 'contact-href'];

const SCRIPTS = [
  'javascript:void 0',
  'JaVaScRiPt:void 0',
  '  javascript:void 0',
  '\u0001\u001fjavascript:void 0',
  'java\tscr\nip\rt:void 0',
  'javascript://host.invalid/%0Avoid 0',
  'vbscript:x',
  'data:text/html,x',
  'blob:null/x',
];
const ORDINARY = ['/', '../games?a=javascript:b', '#top', 'https://host.invalid/', 'mailto:a@host.invalid'];

/** A round with the rules open, where every link shows. */
async function withRulesOpen() {
  const game = await mount({ mode: 'easy' });
  cell(game, 'a1').focus();
  await sendKeys({ press: '?' });
  await until(() => find(game, 'dialog'));
  return game;
}

/** Sets the attributes to one address, and gives the links drawn and the errors heard. */
async function outcomeOf(game, names, address) {
  game.heard.length = 0;
  for (const name of names) game.setAttribute(name, address);
  await game.ready;
  const links = [...game.shadowRoot.querySelectorAll('a')].map((link) => link.getAttribute('href'));
  return { links: [...new Set(links)], errors: heard(game, 'error').map(({ code }) => code) };
}

describe('an address', () => {
  const { warn } = console;
  before(() => (console.warn = () => {}));
  after(() => (console.warn = warn));

  it('that runs script is refused, however it is spelt', async () => {
    const game = await withRulesOpen();
    const names = [...LINKS, 'worker-url'];
    const refused = { links: [], errors: names.map(() => 'bad-attribute') };
    for (const address of SCRIPTS) expect(await outcomeOf(game, names, address), address).to.deep.equal(refused);
  });

  it('that is ordinary is kept as it is', async () => {
    const game = await withRulesOpen();
    for (const address of ORDINARY) {
      expect(await outcomeOf(game, LINKS, address)).to.deep.equal({ links: [address], errors: [] });
    }
  });

  it('that is an object is checked as the text that it gives', async () => {
    const game = await mount();
    let reads = 0;
    const drawn = [];
    const changing = { toString: () => (reads++ ? 'javascript:void 0' : '/safe') };
    for (const value of [new URL('javascript:void 0'), ['javascript:void 0'], changing]) {
      await Object.assign(game, { homeHref: value }).ready;
      drawn.push(find(game, 'a')?.getAttribute('href') ?? null);
    }
    expect(drawn).to.deep.equal([null, null, '/safe']);
  });
});
