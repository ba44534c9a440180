import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Linter } from 'eslint';
import config from '../../eslint.config.mjs';

const importRules = config.filter(({ rules }) => rules?.['no-restricted-imports']);
const refuses = (file, source) =>
  new Linter()
    .verify(`import '${source}';`, importRules, file)
    .some(({ ruleId }) => ruleId === 'no-restricted-imports');

for (const [file, allowed, refused] of [
  ['src/engine/search.ts', './position.js', '../registry.js'],
  ['src/opponents/levels/client.ts', '../engine/search.js', '../match/round.js'],
  ['src/storage/save.ts', '../engine/notation.js', '../ai/client.js'],
  ['src/model/round.ts', '../storage/wallet.js', '../elements/define.js'],
  ['src/model/round.ts', '../ai/thinker.js', 'lit'],
  ['src/elements/board/speech.ts', '../../messages/board.js', '../../messages/game.js'],
  ['src/elements/game/game.ts', '../../coach-seam.js', '../../coach/index.js'],
  ['src/index.ts', './engine/index.js', './coach/index.js'],
]) {
  test(`${file} may import ${allowed}, but not ${refused}`, () => {
    assert.deepEqual([refuses(file, allowed), refuses(file, refused)], [false, true]);
  });
}
