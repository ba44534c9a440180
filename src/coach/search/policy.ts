interface Policy {
  createHTML(markup: string): string;
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

export const POLICY_NAME = 'reversi-coach';

const PLAIN: Policy = { createHTML: (same) => same, createScriptURL: (same) => same };

let policy: Policy | undefined;

/**
 * The Trusted Types policy of the coach's worker and of its copy of Lit, which cannot take the game's names: a page
 * gives each name once.
 *
 * @throws TypeError where the page does not allow the name.
 */
export const coachPolicy = (): Policy =>
  (policy ??= typeof trustedTypes === 'undefined' ? PLAIN : trustedTypes.createPolicy(POLICY_NAME, PLAIN));
