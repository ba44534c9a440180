import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { parseArticleGame } from '../../src/files/read-article.js';
import { MIDDLE } from './samples.js';

test('reads one game, as typed or after a blog’s editor', () => {
  for (const text of [
    'Round 2\n1. f5 d6\n\n2. c3',
    'F5D6C3',
    'f5; d6; c3',
    '[Event "?"] 1. f5; d6 ; 2. c3 *',
    'f5 # d6 // c3',
    '1. f5 1… d6 2.\u00a0c3',
    '(;GM[2];B[fe];W[df];B[cc])\n',
    '[Event "?"] 1. f5 d6 2. c3 *\n[Event "?"] 1. e6 *',
  ]) {
    assert.deepEqual(parseArticleGame(text), { start: Position.start, moves: ['f5', 'd6', 'c3'] }, text);
  }
  const rows = MIDDLE.match(/.{8}| O/g).join(' ');
  for (const board of [
    MIDDLE,
    rows.toLowerCase(),
    `${MIDDLE.replace(/.{8}/g, '  $&\n')}\n`,
    MIDDLE.replaceAll('---', '—').replaceAll('--', '–'),
  ]) {
    const { start, moves, black, comments } = parseArticleGame(`[Black "Ann"] {First.}\n${board} d3`);
    assert.deepEqual([`${start}`, moves, black, comments], [MIDDLE, ['d3'], 'Ann', { 0: 'First.' }], board);
  }
});

test('keeps names and the result however they are given', () => {
  for (const text of [
    '[Black “Ann [“Tiger”]”] [White “Ben”] [Result “0-1″] f5 d6',
    'Black: Ann [“Tiger”]\nWhite: Ben\nf5 d6\nResult: 0-1',
    'Black: Ann [“Tiger”], White: Ben 1. f5 d6 0-1',
    '(;GM[2]PB[Ann [“Tiger”\\]]PW[Ben]RE[W+R];B[fe];W[df])',
  ]) {
    const { black, white, result, moves } = parseArticleGame(text);
    assert.deepEqual([black, white, result, moves], ['Ann [“Tiger”]', 'Ben', '0-1', ['f5', 'd6']], text);
  }
});

test('names an author’s mistake and its place, and never blames a good move', () => {
  const stuck = `${'X'.repeat(61)}XO- O`;
  for (const [text, code, value, line = 1, move] of [
    ['f5 d6 {Fine. c3 d3 {Too.} c4', 'unclosed', '{Fine. c3 d3 {Too.} c4'],
    ['f5 d6\nc3 {Fine. d3', 'unclosed', '{Fine. d3', 2],
    ['f5 d6 a1 is\nthe corner.} c3', 'unopened', 'the corner.}', 2],
    ['f5 d6 f6\ne6) c3', 'unopened', 'e6)', 2],
    ['f5 d6 (f6 e6 c3', 'unclosed', '(f6 e6 c3'],
    ['[Black "Ann] [White "Ben"] f5', 'unclosed', '[Black "Ann] [White "Ben"] f5'],
    ['[Black Ann"] f5', 'unclosed', '[Black'],
    ['“f5', 'unclosed', '“f5'],
    ['f5 d6\nThen c3 d3', 'bad-move', 'Then', 2, 3],
    ['1. f5 d6 (1... f6 2. e9) 2. c3', 'bad-move', 'e9', 1, 2],
    ['1. f5 d6 2. c3\n(2. f6)', 'illegal-move', 'f6', 2, 2],
    ['f5 d6 (f6 the Diagonal)', 'bad-move', 'the', 1, 3],
    ['(e6) f5', 'bad-move', '(e6) f5', 1, 1],
    ['f5 {[%cal Rc3]}', 'bad-mark', '[%cal Rc3]'],
    ['f5 {[%cls Gb2]}', 'bad-mark', '[%cls Gb2]'],
    ['f5 {[%csl Gb2 The corner.}', 'bad-mark', '[%csl Gb2 The corner.'],
    [`${stuck} h8`, 'wrong-turn', stuck],
    [`${MIDDLE.slice(1)} d3`, 'bad-position', MIDDLE.slice(1, 64)],
    ['[Black "Ann"]', 'no-moves', '[Black "Ann"]'],
  ]) {
    assert.throws(() => parseArticleGame(text), { code, value, line, move }, text);
  }
});
