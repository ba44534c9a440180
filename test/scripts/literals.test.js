import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SHARED_OPTIONS } from '../../scripts/build/bundle.mjs';
import { minifyLiterals } from '../../scripts/build/literals.mjs';

const CASES = {
  'nested rules and container queries': [
    'css`\n  a {\n    color: red; /* why */\n    & b { top: 0px; }\n    @container (width > 1px) { top: 1px; }\n  }\n`',
    'css`a{color:red;& b{top:0}@container (width > 1px){top:1px}}`',
  ],
  'values in CSS': ['css`a {\n  margin: ${x}px ${y};\n  top:\n    ${z};\n}`', 'css`a{margin:${x}px ${y};top:${z}}`'],
  'rules in CSS': ['css`\n  ${a}\n  ${b}\n  p {\n    ${c}\n  }\n`', 'css`${a}${b}p{${c}}`'],
  'escapes in CSS': ['css`a { content: "\\\\\\\\ \\`"; }`', 'css`a{content:"\\\\\\\\ \\`"}`'],
  'an empty custom property': ['css`a { --empty: ; }`', 'css`a{--empty: }`'],
  'a bare CSS value': ['css`1px\n  solid`', 'css`1px solid`'],
  'spaces between words': ['html`<b>a</b>\n  <i>${x}\n  ${y}</i>`', 'html`<b>a</b> <i>${x} ${y}</i>`'],
  bindings: ['html`<a\n  .someThing=${x}\n  @click=${y}\n  >b</a\n>`', 'html`<a .someThing=${x} @click=${y} >b</a >`'],
  'a binding before a closing slash': ['svg`<path\n  d=${d}\n/>`', 'svg`<path d=${d} />`'],
  'nested templates': ['html`<p\n>${html`<b\n></b>`}</p>`', 'html`<p >${html`<b ></b>`}</p>`'],
  'preformatted text': ['html`<p>\n  <pre>a\n  b</pre>`', 'html`<p> <pre>a\n  b</pre>`'],
  'other literals': ['`a\n  b` + other`a\n  b`', '`a\n  b` + other`a\n  b`'],
};

for (const [name, [source, expected]] of Object.entries(CASES)) {
  test(`minifying keeps the meaning of ${name}`, async () => {
    assert.equal(await minifyLiterals(source, SHARED_OPTIONS.target), expected);
  });
}

for (const [name, literal, reason] of [
  ['broken CSS', 'css`a { color red; }`', /Expected ":"/],
  ['a value in a comment', 'html`<!-- ${x} -->`', /drops or moves/],
]) {
  test(`${name} fails the build, at its line`, async () => {
    const minifying = minifyLiterals(`\n${literal}`, SHARED_OPTIONS.target, 'view.ts');
    await assert.rejects(minifying, { message: /^view\.ts:2: / });
    await assert.rejects(minifying, { message: reason });
  });
}
