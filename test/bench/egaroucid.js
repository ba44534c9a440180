import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';

/** The level at which it searches every position to the end. */
export const SOLVING_LEVEL = 60;

const CODES = { '-': -1, X: 0, O: 1 };

/** Starts Egaroucid for Web from the folder with its ai.js and ai.wasm. Gives `(position, level) => { move, score }`. */
export async function startEgaroucid(folder) {
  const [script, wasmBinary] = await Promise.all(['ai.js', 'ai.wasm'].map((file) => readFile(resolve(folder, file))));
  const { _init_ai, _malloc, _ai_js, HEAP32 } = await new Promise((started) => {
    const ignore = () => undefined;
    const runtime = { wasmBinary, print: ignore, printErr: ignore, onRuntimeInitialized: () => started(runtime) };
    const run = compileFunction(String(script), ['Module', 'require', '__dirname']);
    run(runtime, createRequire(import.meta.url), folder);
  });
  _init_ai(_malloc(4));
  const board = _malloc(4 * 64);

  return (position, level) => {
    const [cells, side] = String(position).split(' ');
    for (let square = 0; square < 64; square++) HEAP32[board / 4 + square] = CODES[cells[square]];
    // Its answer is a thousand times the square, plus the score and a hundred.
    const answer = _ai_js(board, level, CODES[side]);
    const square = Math.trunc(answer / 1000);
    return { move: `${'abcdefgh'[square & 7]}${(square >> 3) + 1}`, score: answer - 1000 * square - 100 };
  };
}
