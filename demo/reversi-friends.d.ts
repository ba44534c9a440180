// The pages import the built plugin that lies beside them in the site.
export {};
