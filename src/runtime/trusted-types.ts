import { globalSingleton } from './global-singleton.js';

export interface TrustedTypesPolicy {
  createHTML(markup: string): string;
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: TrustedTypesPolicy): TrustedTypesPolicy } | undefined;

const PLAIN: TrustedTypesPolicy = { createHTML: (same) => same, createScriptURL: (same) => same };

/**
 * The Trusted Types policy of a name, for our own templates and worker addresses. A page gives each name once, so
 * every bundle takes it from here.
 *
 * @throws TypeError where the page does not allow the name.
 */
export const trustedPolicy = (name: string): TrustedTypesPolicy =>
  typeof trustedTypes === 'undefined'
    ? PLAIN
    : globalSingleton(`policy ${name}`, () => trustedTypes.createPolicy(name, PLAIN));
