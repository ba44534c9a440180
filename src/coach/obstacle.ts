import { coachPolicy, POLICY_NAME } from './policy.js';

/** The magic number and the version: a module with nothing in it. */
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

function fails(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

/** Why the coach cannot work on this page, if it cannot. */
export function findObstacle(): string | undefined {
  if (fails(() => new WebAssembly.Module(EMPTY_MODULE)))
    return "The coach needs WebAssembly, which is blocked here. A policy allows it with script-src 'wasm-unsafe-eval'.";
  if (fails(coachPolicy)) return `The coach needs ${POLICY_NAME} among the policy's trusted-types.`;
  return undefined;
}
