import { sharedValue } from './shared.js';

export interface Policy {
  createHTML(markup: string): string;
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

const PLAIN: Policy = { createHTML: (same) => same, createScriptURL: (same) => same };

/**
 * The Trusted Types policy of a name, for our own templates and worker addresses. A page gives each name once, so
 * every bundle takes it from here.
 *
 * @throws TypeError where the page does not allow the name.
 */
export const trustedPolicy = (name: string): Policy =>
  typeof trustedTypes === 'undefined'
    ? PLAIN
    : sharedValue(`policy ${name}`, () => trustedTypes.createPolicy(name, PLAIN));
