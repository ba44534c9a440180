// The pages import the built coach that lies beside them in the site.
export * from '../src/coach/script.js';
