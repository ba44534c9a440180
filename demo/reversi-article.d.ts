// The embed page imports the built bundle that lies beside it in the site.
export * from '../src/article.js';
