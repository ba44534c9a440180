// The project's rules on imports and purity, as eslint.config.mjs applies them.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { structureRules } from '../../scripts/lint/structure.mjs';

const FILES = {
  'src/index.ts': '',
  'src/coach/index.ts': '',
  'src/runtime/fields.ts': '',
  'src/i18n/translator.ts': '',
  'src/i18n/en/board.ts': '',
  'src/match/first.ts': '',
  'src/match/second.ts': "export type { Third } from './third.js';",
  'src/match/third.ts': "export type Third = import('./first.js').First;",
  'src/match/apart.ts': '',
  'src/elements/shared/worded.ts': "import '../../i18n/en/game.js';",
  'src/elements/shared/typed.ts': "import type {} from '../../i18n/en/game.js';",
  'demo/first.ts': '',
  'demo/second.ts': "import './first.js';",
};

const root = mkdtempSync(join(tmpdir(), 'reversi-lint-'));
after(() => rmSync(root, { recursive: true }));
for (const [file, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text);
}

const config = [{ languageOptions: { parser: typescript.parser } }, ...structureRules(root)];
const faultsIn = (file, code) =>
  new Linter({ cwd: root }).verify(code, config, join(root, file)).map(({ message }) => message);

const load = (specifier) => `import '${specifier}';`;
const types = (specifier) => `import type { A } from '${specifier}';`;

for (const [file, allowed, refused, reason] of [
  ['src/model/a.ts', load('../engine/a.js'), types('../storage/a.js'), /imports only from runtime, engine, model\./],
  ['src/wallet/a.ts', load('../storage/a.js'), "await import('../match/a.js');", /imports only from/],
  ['src/elements/a.ts', load('../plugins/a.js'), "export * from '../coach/index.js';", /imports only from/],
  ['src/coach/a.ts', load('../elements/a.js'), load('../index.js'), /imports only from/],
  ['src/board.ts', load('./elements/a.js'), load('./coach/index.js'), /nothing imports it/],
  ['src/unplaced/a.ts', '', load('./b.js'), /its place/],
  ['src/plugins/a.ts', types('lit'), load('lit'), /only types from lit/],
  ['src/model/a.ts', load('../runtime/fields.js'), load('../runtime/wait.js'), /is pure/],
  ['src/files/a.ts', 'new TextDecoder();', 'document.title;', /is pure/],
  ['src/engine/a.ts', 'Math.max();', 'Math.random();', /is pure/],
  ['src/match/first.ts', types('./apart.js'), types('./second.js'), /cycle: .*first.* > .*second.* > .*third.* > /],
  ['src/elements/board/a.ts', load('../../i18n/en/board.js'), load('../../i18n/en/menu.js'), /only its own texts/],
  ['src/elements/board/a.ts', load('../shared/typed.js'), load('../shared/worded.js'), /only its own texts/],
  ['demo/first.ts', load('../src/coach/index.js'), load('./second.js'), /cycle/],
  ['demo/a.ts', load('../src/i18n/translator.js'), types('../src/match/first.js'), /the site imports only/],
  ['guidebook/a.ts', types('../src/index.js'), load('../src/engine/search.js'), /the site imports only/],
  ['scripts/a.mjs', load('./test/steps.mjs'), load('../test/support/games.js'), /nothing from test/],
]) {
  test(`${file} may not hold ${refused}`, () => {
    assert.deepEqual(faultsIn(file, allowed), []);
    assert.match(faultsIn(file, refused).join(), reason);
  });
}
