import { coachTrustedTypesPolicy, TRUSTED_TYPES_POLICY_NAME } from './trusted-types-policy.js';

/** A module that only declares the type `() => v128`, since the kernel needs SIMD as well. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

function fails(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

/** Why the coach cannot work on this page, if it cannot. */
export function coachBlockedReason(): string | undefined {
  if (fails(() => new WebAssembly.Module(PROBE)))
    return "The coach needs WebAssembly, which is blocked here. A policy allows it with script-src 'wasm-unsafe-eval'.";
  if (fails(coachTrustedTypesPolicy))
    return `The coach needs ${TRUSTED_TYPES_POLICY_NAME} among the policy's trusted-types.`;
  return undefined;
}
