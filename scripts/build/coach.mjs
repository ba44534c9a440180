import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import { bundle, squeeze } from './bundle.mjs';
import { kernelBytes } from './kernel.mjs';
import { guardedLitHtml, NOTICE } from './lit.mjs';
import { literalsPlugin } from './literals.mjs';

/** Has Lit use the coach's Trusted Types policy. The game's copy of Lit has taken the usual name. */
function withCoachPolicy(source) {
  const amended = source.replace(
    /\w+\.createPolicy\("lit-html",\{.*?\}\)/,
    '{createHTML:(markup)=>coachPolicy().createHTML(markup)}',
  );
  if (amended === source) throw new Error('lit-html no longer creates its policy in the way that this build expects.');
  return `import { coachPolicy } from ${JSON.stringify(join(ROOT, 'src/coach/search/policy.ts'))};${amended}`;
}

/** The `define` that puts the kernel and the worker inside the coach. */
async function coachInlining() {
  const stdin = { contents: "import { serve } from './src/coach/search/worker.js'; serve();", resolveDir: ROOT };
  const [{ wasm, weights }, worker] = await Promise.all([
    kernelBytes(),
    bundle(undefined, { stdin, entryPoints: [], format: 'iife' }).then(squeeze),
  ]);
  return {
    KERNEL: JSON.stringify({
      wasm: Buffer.from(wasm).toString('latin1'),
      weights: Buffer.from(weights).toString('base64'),
    }),
    COACH_WORKER_SOURCE: JSON.stringify(worker),
  };
}

/** The text of dist/reversi-coach.js. */
export async function bundleCoach() {
  const code = await bundle('src/coach/index.ts', {
    define: await coachInlining(),
    inject: ['scripts/build/html-element.mjs'],
    plugins: [literalsPlugin, guardedLitHtml(withCoachPolicy)],
  });
  return NOTICE + (await squeeze(code, { module: true }));
}
