// Types for the tags in React's JSX and in Vue's and Svelte's templates, from the manifest.
import { basename } from 'node:path';

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

/** For each framework: its imports, its name for an event's listener, a tag's type, and where it lists the tags. */
export const FRAMEWORKS = {
  react: {
    imports: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    listener: (event) => `on${event}`,
    tagType: (name) => `DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props`,
    declare: (tags) => `declare module 'react' { namespace JSX { interface IntrinsicElements {\n${tags}} } }`,
  },
  svelte: {
    imports: "import type { HTMLAttributes } from 'svelte/elements';",
    listener: (event) => `on${event}`,
    tagType: (name) => `HTMLAttributes<${name}> & ${name}Props`,
    declare: (tags) => `declare module 'svelte/elements' { interface SvelteHTMLElements {\n${tags}} }`,
  },
  vue: {
    imports: "import type { HTMLAttributes, PublicProps } from 'vue';",
    listener: (event) => `on${pascalCase(event)}`,
    tagType: (name) => `new () => ${name} & { $props: HTMLAttributes & PublicProps & ${name}Props }`,
    declare: (tags) => `declare module 'vue' { interface GlobalComponents {\n${tags}} }`,
  },
};

const field = (key, type, description) => `  /** ${description} */\n  '${key}'?: ${type};\n`;

/** An interface with a tag's writable properties and its listeners. */
function propsOf({ name, members, events = [] }, listener) {
  const properties = members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .flatMap(({ name: property, attribute = property, description }) =>
      [...new Set([property, attribute])].map((key) => field(key, `${name}['${property}'] | null`, description)),
    );
  const listeners = events.map(({ name: event, description }) =>
    field(listener(event), `(event: HTMLElementEventMap['${event}']) => void`, description),
  );
  return `interface ${name}Props {\n${[...properties, ...listeners].join('')}}`;
}

export const frameworkTypes = ({ imports, listener, tagType, declare }, tags) =>
  [
    imports,
    ...tags.map(({ name, path }) => `import type { ${name} } from './${basename(path)}';`),
    "export * from './index.js';",
    ...tags.map((tag) => propsOf(tag, listener)),
    declare(tags.map(({ name, tagName }) => `  '${tagName}': ${tagType(name)};\n`).join('')),
    'export {};\n',
  ].join('\n');
