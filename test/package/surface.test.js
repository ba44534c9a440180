import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { LESSONS } from '../../src/coach/course/lessons/index.js';
import { SQUARES } from '../../src/engine/notation.ts';
import { HOST_URL, newPage } from '../support/browser.js';
import { DIST } from '../support/e2e.js';
import { showPage } from '../support/host-page.js';
import { tour } from '../support/tour.js';
import { PIN, surface } from './surface.js';

/** Observed only to report that they were not set as properties. */
const PROPERTIES_ONLY = ['messages', 'opponent', 'records', 'wallet'];
/** Set by the React component, never by a host. */
const OWN_ATTRIBUTES = ['defer-hydration'];
const SHARE_THE_PALETTE = ['coin-wallet', 'reversi-lesson', 'reversi-menu', 'reversi-puzzle', 'reversi-replay'];
const LIT_HOOKS =
  /^(constructor|render|shouldUpdate|willUpdate|update|updated|firstUpdated|getUpdateComplete|(dis)?connectedCallback)$/;

const unique = (names) => [...new Set(names)].sort();

test('the public surface is the pinned one (`npm run pin` accepts a change)', () => {
  assert.deepEqual(surface, JSON.parse(readFileSync(PIN, 'utf8')));
});

test('each entry really exports the values that its types declare', async () => {
  for (const [entry, names] of Object.entries(surface.entries).filter(([, names]) => names.length)) {
    const values = names.filter((name) => !name.startsWith('type '));
    assert.deepEqual(Object.keys(await import(entry)), values, entry);
  }
});

test('the declarations name nothing from inside the game', () => {
  const files = readdirSync(join(DIST, 'lib'), { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  const text = files.map((file) => readFileSync(join(DIST, 'lib', file), 'utf8')).join('\n');
  const declared = [...text.matchAll(/^declare (?:class|function) (\w+)/gm)].map(([, name]) => name);
  const exported = Object.values(surface.entries).flat();
  assert.deepEqual(unique(declared), unique(exported.filter((name) => !/^type |^localWallet$/.test(name))));
  assert.doesNotMatch(text, /@internal/);
});

/** In the page: notes each event that reaches the document, with the fields of its detail. */
function listen() {
  const { dispatchEvent } = EventTarget.prototype;
  window.heard = {};
  EventTarget.prototype.dispatchEvent = function (event) {
    const note = ({ type, detail, target }) => {
      (window.heard[target.localName] ??= {})[type] = Object.keys(detail ?? {}).sort();
      if (type === 'reversi-home') event.preventDefault();
    };
    document.addEventListener(event.type, note);
    const outcome = dispatchEvent.call(this, event);
    document.removeEventListener(event.type, note);
    return outcome;
  };
}

/** In the page: what a host can reach in a tag as it is now drawn. */
function reachable(tag) {
  const within = (host, selector) => [...host.shadowRoot.querySelectorAll(selector)];
  const inner = (host) => within(host, '*').filter(({ shadowRoot }) => shadowRoot);
  const parts = (host) => [
    ...within(host, '[part]').flatMap(({ part }) => [...part]),
    ...inner(host).flatMap((child) =>
      (child.getAttribute('exportparts') ?? '').split(',').flatMap((mapping) => {
        const [from, to = from] = mapping.split(':').map((name) => name.trim());
        return parts(child).includes(from) ? to : [];
      }),
    ),
  ];
  const styles = (host) => host.constructor.elementStyles.map(String).join('') + host.shadowRoot.innerHTML;
  const read = (host) => [...styles(host).matchAll(/var\(\s*(--reversi-[\w-]+)/g)].map(([, name]) => name);
  return {
    parts: parts(tag),
    slots: within(tag, 'slot').map(({ name }) => name),
    cssProperties: [tag, ...inner(tag)].flatMap(read),
  };
}

describe('what the tags really do', () => {
  const seen = Object.fromEntries(Object.keys(surface.tags).map((tagName) => [tagName, []]));
  let page, leave;
  after(() => leave?.());

  before(async () => {
    // The visitor stays for the whole suite.
    page = await newPage({ after: (close) => (leave = close) });
    await page.addInitScript(listen);
    const body = `<script type="module" src="reversi.js"></script>
      <reversi-game home-href="/" guidebook-href="/" contact-href="/"></reversi-game>
      <reversi-board interactive></reversi-board><reversi-menu></reversi-menu><coin-wallet></coin-wallet>
      <script type="module" src="reversi-article.js"></script>
      <reversi-lesson><section></section></reversi-lesson>
      <reversi-replay>f5d6(f6)</reversi-replay><reversi-puzzle solution="f5"></reversi-puzzle>`;
    await showPage(page, HOST_URL, body);

    const top = (tagName) => page.locator(`body > ${tagName}`);
    await top('reversi-game').locator('a[href="/"]').first().click();
    await tour(page, async () => {
      for (const tagName in seen) seen[tagName].push(await top(tagName).evaluate(reachable));
    });
    await top('reversi-game').evaluate(async (game) => {
      await import('./reversi-coach.js');
      Object.assign(game, { edition: 'nook', coach: true, mode: undefined });
      await game.importSave(await game.exportSave());
      await game.menu();
      await game.review('e6f4e3f6g5d6e7f5c5');
    });
    await page.waitForFunction(() => window.heard['reversi-game']['reversi-review']);
    await top('reversi-game').evaluate((game) => game.showLesson('rules'));
    const lesson = page.locator('reversi-coach-lesson');
    for (const [index, step] of Object.values(LESSONS.rules).entries()) {
      await page
        .getByText(`Step ${index + 1} of`)
        .first()
        .waitFor();
      if (step.right) await lesson.getByRole('button', { name: 'Show me' }).press('Enter');
      await lesson.getByRole('button', { name: 'Next', exact: true }).press('Enter');
    }
    await page.waitForFunction(() => window.heard['reversi-game']['reversi-progress']);
    await top('reversi-board').locator('#f5').click();
    await top('reversi-menu').getByRole('button').first().click();
    await top('reversi-replay').locator('#f5').click();
    await top('reversi-puzzle').evaluate((tag) => tag.attempt('f5'));
    await top('reversi-lesson').getByRole('button', { name: 'Finish' }).click();
    await top('reversi-lesson').evaluate((tag) => tag.replaceChildren('No sections'));
    const faults = { marks: 'bad', edition: 'bad', wallet: 'bad', game: 'bad', solution: 'bad' };
    for (const tagName in seen) {
      await top(tagName).evaluate((tag, values) => Object.assign(tag, values).updateComplete, faults);
      seen[tagName].push(await top(tagName).evaluate(reachable));
    }
  });

  for (const [tagName, declared] of Object.entries(surface.tags)) {
    test(`<${tagName}> has the attributes, properties and methods that it declares`, async () => {
      const real = await page.evaluate((name) => {
        const { prototype, observedAttributes } = customElements.get(name);
        const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
        return {
          attributes: observedAttributes,
          properties: members.filter(([, { get }]) => get).map(([key]) => key),
          methods: members.filter(([, { value }]) => value).map(([key]) => key),
        };
      }, tagName);
      const isPublic = (name) => !LIT_HOOKS.test(name) && !internalsOf(tagName).includes(name);
      const attributes = real.attributes.filter(
        (name) => isPublic(name) && ![...PROPERTIES_ONLY, ...OWN_ATTRIBUTES].includes(name),
      );
      assert.deepEqual(attributes.sort(), declared.attributes);
      assert.deepEqual(real.properties.filter(isPublic).sort(), declared.properties);
      assert.deepEqual(real.methods.filter(isPublic).sort(), declared.methods);
    });

    test(`<${tagName}> fires the events that it declares, and no others`, async () => {
      assert.deepEqual(await page.evaluate((name) => window.heard[name] ?? {}, tagName), declared.events);
    });

    const found = (kind) => unique(seen[tagName].flatMap((stop) => stop[kind]));

    test(`<${tagName}> has the parts and slots that it declares, and no others`, () => {
      // The doc of the board's `square` declares these 64.
      const parts = unique([...declared.parts, ...(tagName === 'reversi-board' ? SQUARES : [])]);
      assert.deepEqual([found('parts'), found('slots')], [parts, declared.slots]);
    });

    test(`<${tagName}> reads the CSS properties that it declares, and no others`, () => {
      const palette = SHARE_THE_PALETTE.includes(tagName) ? surface.tags['reversi-game'].cssProperties : [];
      const own = found('cssProperties').filter(
        (name) => declared.cssProperties.includes(name) || !palette.includes(name),
      );
      assert.deepEqual(own, declared.cssProperties);
    });
  }
});

const sources = readdirSync(join(DIST, '../src/elements'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join(DIST, '../src/elements', file), 'utf8'));

/** The members of a tag's class that are marked `@internal`. */
function internalsOf(tagName) {
  const source = sources.find((text) => text.includes(`@tag ${tagName}\n`));
  const marked = /@internal[^]*?\*\/\s*(?:(?:@\w+\(.*?\)|declare|get|async)\s+)*(\w+)/g;
  return [...source.matchAll(marked)].map(([, name]) => name);
}

test('the error codes are those that the tags report', () => {
  const reported = sources.flatMap((text) => [...text.matchAll(/reportError\(\s*[\w.#]+,\s*'([\w-]+)'/g)]);
  assert.deepEqual(unique(reported.map(([, code]) => code)), surface.errorCodes);
});
