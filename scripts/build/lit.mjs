// What a single-file bundle needs in order to hold Lit. This is the only place where Lit is patched.
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from '../run.mjs';
import { literalsPlugin } from './literals.mjs';

const NOTICE = '/*! reversi-elements (MIT), with Lit (BSD-3-Clause, Copyright 2017 Google LLC) */';
const OWN_POLICY = /\w+\.createPolicy\("lit-html",\{createHTML:(\w+)=>\1\}\)/g;

/** Makes lit-html use a shared Trusted Types policy when it first draws. Making its own throws in a second copy. */
export function withSharedPolicy(source, name) {
  if (source.match(OWN_POLICY)?.length !== 1 || source.match(/createPolicy/g).length !== 1) {
    throw new Error('lit-html no longer creates its policy in the way that scripts/build/lit.mjs expects.');
  }
  const policy = `{ createHTML: (markup) => trustedPolicy(${JSON.stringify(name)}).createHTML(markup) }`;
  const module = JSON.stringify(join(ROOT, 'src/runtime/trusted-types.ts'));
  return `import { trustedPolicy } from ${module};\n${source.replace(OWN_POLICY, policy)}`;
}

const patchPlugin = (policyName) => ({
  name: 'patch-lit-html',
  setup({ onLoad, onEnd }) {
    let copies = 0;
    onLoad({ filter: /[\\/]lit-html\.js$/ }, async ({ path }) => {
      copies++;
      // Lit's build for Node lets a server or a worker import the bundle.
      const source = await readFile(join(dirname(path), 'node', 'lit-html.js'), 'utf8');
      return { contents: withSharedPolicy(source, policyName) };
    });
    onEnd(({ errors }) => {
      if (!errors.length && copies !== 1) throw new Error(`Expected one lit-html.js to patch, but found ${copies}.`);
    });
  },
});

/** esbuild's options for a bundle with Lit in it, which draws under the Trusted Types policy `policyName`. */
export const litOptions = (policyName) => ({
  banner: { js: NOTICE },
  // Smaller than Lit's own shim for a missing HTMLElement.
  inject: ['scripts/build/html-element.mjs'],
  plugins: [literalsPlugin, patchPlugin(policyName)],
});
