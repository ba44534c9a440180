import { expect } from '@open-wc/testing';
import '../../../src/i18n/de/index.js';
import { cell, find, mount, status, textOf, until } from './support.js';

const spoken = (game) => textOf(find(game, '[aria-live]'));

describe('the game’s language', () => {
  it('is inherited through shadow roots, from a regional tag, and followed as it changes', async () => {
    const game = await mount({ mode: 'two-players' });
    const host = game.parentElement;
    host.attachShadow({ mode: 'open' }).append(game);
    host.lang = 'de-AT';
    await until(() => status(game).includes('Setze einen Rubin'));
    await game.play('d3');
    await until(() => spoken(game).includes('Rubin spielt d3'));
    expect(cell(game, 'a1').ariaLabel).to.equal('a1, leer');
    game.lang = 'en';
    await until(() => cell(game, 'a1').ariaLabel === 'a1, empty');
  });

  it('is English, and marked so, until its locale arrives', async () => {
    const game = await mount({ mode: 'easy', lang: 'ja' });
    expect([find(game, '[lang]').lang, cell(game, 'a1').ariaLabel]).to.deep.equal(['en', 'a1, empty']);
    await import('../../../src/i18n/ja/index.js');
    await until(() => cell(game, 'a1').ariaLabel === 'a1、空き');
    expect(find(game, '[lang]').lang).to.equal('ja');
  });

  for (const lang of ['', 'not a tag', 'constructor', 'zz']) {
    it(`is English for lang="${lang}"`, async () => {
      expect(status(await mount({ mode: 'easy', lang }))).to.include('Place a ruby');
    });
  }

  it('gives way to `messages`, text by text', async () => {
    const messages = { placeRuby: 'Los!', cellEmpty: '{square} frei', pickDot: 7 };
    const game = await mount({ mode: 'easy', lang: 'de', messages });
    expect(status(game)).to.match(/Los!.*Wähle ein Feld/);
    expect(cell(game, 'a1').ariaLabel).to.equal('a1 frei');
  });
});
