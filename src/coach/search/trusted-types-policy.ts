import { trustedPolicy, type TrustedTypesPolicy } from '../../runtime/trusted-types.js';

/** For the coach's worker and its copy of Lit. It cannot take `lit-html`, which a host's own Lit may need. */
export const TRUSTED_TYPES_POLICY_NAME = 'reversi-coach';

/** @throws TypeError where the page does not allow the name. */
export const coachTrustedTypesPolicy = (): TrustedTypesPolicy => trustedPolicy(TRUSTED_TYPES_POLICY_NAME);
