// The pages import the built bundle that lies beside them in the site.
export * from '../src/index.js';
