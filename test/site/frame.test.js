import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withTextColours } from '../../demo/embed/readable-colours.js';
import { FRAGMENT_LIMIT, readFragment, writeFragment } from '../../demo/frame/fragment.js';

const tag = (name, attributes = {}, ...children) => ({ name, attributes, children });
const raw = (value) => `#${encodeURIComponent(JSON.stringify(value))}`;

test('a lesson comes back from its fragment, which has nothing that Markdown or an editor would change', () => {
  const step = tag(
    'section',
    {},
    tag('p', {}, 'It’s *a* <b>“corner”</b>_'),
    tag('reversi-puzzle', { solution: "f5 {Ann's} (d3)" }),
  );
  const lesson = tag('reversi-lesson', { lang: 'de' }, step);
  assert.deepEqual(readFragment(writeFragment(lesson)), lesson);
  assert.match(writeFragment(lesson), /^#[\dA-Za-z%.-]+$/);
});

test('a fragment that names anything else is refused with the cause', () => {
  for (const [fragment, cause] of [
    [raw(tag('script', {}, 'alert(1)')), /cannot show “script”/],
    [raw(tag('section')), /cannot show “section”/],
    [raw(tag('reversi-replay', {}, tag('p'))), /cannot show “p”/],
    [raw(tag('reversi-lesson', {}, tag('section', {}, tag('section')))), /cannot show “section”/],
    ...['style', 'onclick', 'home-href', 'worker-url', 'prizes', 'storage-key'].map((name) => [
      raw(tag('reversi-game', { [name]: 'x' })),
      new RegExp(`cannot set “${name}”`),
    ]),
    [raw(tag('reversi-game', { mode: {} })), /cannot set “mode”/],
    [raw(null), /cannot show that/],
    [raw(tag('reversi-game')).slice(0, -2), /cut short/],
    [raw(tag('reversi-replay', {}, 'f'.repeat(FRAGMENT_LIMIT))), /over 30000/],
  ]) {
    assert.throws(() => readFragment(fragment), cause);
  }
});

test('each ground that is picked on the embed page gets a text colour that reads on it', () => {
  const grounds = Object.entries({
    '--reversi-table': '#ffe9a8',
    '--reversi-accent': '#0033a0',
    '--reversi-square': '#000000',
  });
  assert.deepEqual(Object.fromEntries(withTextColours(grounds, 'arcade', '').slice(3)), {
    '--reversi-text': '#000000',
    '--reversi-accent-text': '#ffffff',
    '--reversi-panel-text': '#ffffff',
  });
});
