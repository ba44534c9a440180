import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath, headlessPath, TEST_FLAGS } from '../../scripts/browsers.mjs';
import { ROOT } from '../../scripts/run.mjs';

export { serve } from '../../scripts/serve.mjs';

export const DIST = join(ROOT, 'dist');
export const SITE = join(DIST, 'site');

/** Playwright's launch options for the Chromium at hand, for `launchPersistentContext` too. */
export async function launchOptions({ args = [], ...options } = {}) {
  return { executablePath: await chromiumPath(), args: [...CHROMIUM_FLAGS, ...args], ...options };
}

/** Starts a headless Chromium, which the caller closes. */
export async function launch(options) {
  return chromium.launch(await launchOptions(options));
}

/** The same in the lighter headless shell, where there is one. Tests use it; what measures speed does not. */
export const launchShell = async ({ args = [], ...options } = {}) =>
  launch({ executablePath: await headlessPath(), args: [...TEST_FLAGS, ...args], ...options });
