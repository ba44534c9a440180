import { expect, fixture, html } from '@open-wc/testing';
import { GAMES } from '../../support/games.js';
import { create, find, heard, mount } from './support.js';

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The colour that these make, painted over one another on a white page. */
function painted(colours) {
  for (const colour of ['#fff', ...colours]) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

function luminance(channels) {
  const linear = (value) => (value <= 10 ? value / 3294 : ((value + 14) / 269) ** 2.4);
  const [red, green, blue] = channels.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Both ends of a gradient, which axe gives up on, count as grounds. */
function groundsOf(element) {
  if (!element) return [[]];
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const stops = element.matches('.sheet') && backgroundImage.match(/(rgb|color)\([^)]*\)/g);
  const beneath = groundsOf(element.parentElement ?? element.getRootNode().host);
  return beneath.flatMap((layers) => (stops || [backgroundColor]).map((colour) => [...layers, colour]));
}

function textsIn(root) {
  return [...root.children].flatMap((element) => {
    const isHidden = !element.checkVisibility() || getComputedStyle(element).clipPath !== 'none';
    if (isHidden || element.matches('reversi-board, .scroller[inert]')) return [];
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return [...(hasText ? [element] : []), ...textsIn(element.shadowRoot ?? element)];
  });
}

function unreadable(game) {
  const texts = textsIn(game.shadowRoot);
  expect(texts.length).to.be.above(3);
  return texts.flatMap((text) =>
    groundsOf(text).flatMap((layers) => {
      const pair = [layers, [...layers, getComputedStyle(text).color]].map((each) => luminance(painted(each)) + 0.05);
      const ratio = Math.max(...pair) / Math.min(...pair);
      return ratio < 4.5 ? [`${text.textContent.trim()} ${ratio.toFixed(1)}`] : [];
    }),
  );
}

async function ask(game) {
  await game.play('f5');
  find(game, '.restart, .controls > .button').click();
}

const SCENES = {
  menu: [{}],
  round: [{ mode: 'easy' }],
  'end card': [{ mode: 'easy', moves: GAMES.G, human: 'black' }],
  question: [{ mode: 'two-players' }, ask],
  'Arcade result': [{ edition: 'arcade', moves: GAMES.F }],
  'Arcade question': [{ edition: 'arcade', replyDelay: 60_000 }, ask],
};

const colours = (names) =>
  Object.entries(names)
    .map(([name, colour]) => `--reversi-${name}: ${colour};`)
    .join('');

const PALETTES = [
  ['light', {}],
  ['light', { accent: '#ffe600', action: '#7fd1ff' }],
  ['light', { table: '#10232e' }],
  ['dark', { table: '#fff' }],
  ['dark', { table: '#10232e', accent: '#0033a0', action: '#ffd400' }],
  ['dark', { table: '#ffe9a8', sheet: '#222', accent: '#e4002b', purse: '#fff' }],
  ['dark', { table: '#000', sheet: '#fff', button: '#123', accent: '#777', action: '#00a650' }],
];

describe('every text is readable', () => {
  for (const [name, [properties, step]] of Object.entries(SCENES)) {
    it(`in the light theme and on a host’s grounds: ${name}`, async () => {
      const game = await mount(properties);
      await step?.(game);
      for (const [theme, palette] of PALETTES) {
        await Object.assign(game, { theme, style: colours(palette) }).updateComplete;
        expect(unreadable(game), `${theme} ${colours(palette)}`).to.deep.equal([]);
      }
    });
  }

  it('in the guide’s recipe for a light page', async () => {
    const guide = await (await fetch('/docs/theming.md')).text();
    const recipe = await fixture(guide.match(/```html\n(.*?)\n```/s)[1]);
    const host = await fixture(html`<div style="width: 400px"></div>`);
    for (const properties of [{ mode: 'easy' }, { edition: 'arcade' }]) {
      const game = host.appendChild(create({ theme: recipe.theme, style: recipe.style.cssText, ...properties }));
      await game.ready;
      expect(unreadable(game)).to.deep.equal([]);
      expect(painted(groundsOf(find(game, '.frame'))[0])).to.deep.equal([255, 255, 255]);
    }
  });
});

describe('a host’s colours', () => {
  it('replace the wood’s grain and glow', async () => {
    const game = await mount();
    const table = getComputedStyle(find(game, '[part=table]'));
    expect(table.backgroundImage).to.contain('gradient');
    game.style = colours({ table: 'rgb(1, 2, 3)' });
    expect([table.backgroundImage, table.backgroundColor]).to.deep.equal(['none', 'rgb(1, 2, 3)']);
  });

  for (const [name, scene, selector] of [
    ['text', 'round', '.card b'],
    ['ink', 'round', '.status b'],
    ['button-text', 'round', '.hint'],
    ['accent-text', 'round', '.on em'],
    ['purse-text', 'round', 'coin-wallet'],
    ['action-text', 'end card', '.primary'],
    ['action-text', 'Arcade result', '.primary'],
    ['panel-text', 'Arcade result', '.card b'],
    ['highlight', 'Arcade result', '.status b'],
  ]) {
    it(`reach ${selector} through --reversi-${name}: ${scene}`, async () => {
      const game = await mount({ ...SCENES[scene][0], style: colours({ [name]: 'rgb(1, 2, 3)' }) });
      const found = find(game, selector);
      expect(getComputedStyle(found.shadowRoot?.querySelector('b') ?? found).color).to.equal('rgb(1, 2, 3)');
    });
  }

  it('leave the round alone when the theme changes, and a bad theme is refused', async () => {
    const game = await mount({ edition: 'arcade', replyDelay: 60_000 });
    await game.play('f5');
    for (const theme of ['light', 'sepia']) await Object.assign(game, { theme }).ready;
    expect([game.state.transcript, heard(game, 'error').map(({ code }) => code)]).to.deep.equal([
      'f5',
      ['bad-attribute'],
    ]);
  });
});
