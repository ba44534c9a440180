import { trustedPolicy, type Policy } from '../../runtime/trusted-types.js';

/** For the coach's worker and its copy of Lit. It cannot take `lit-html`, which a host's own Lit may need. */
export const POLICY_NAME = 'reversi-coach';

/** @throws TypeError where the page does not allow the name. */
export const coachPolicy = (): Policy => trustedPolicy(POLICY_NAME);
