// Types for the tags in React's JSX and in Vue's and Svelte's templates, from the manifest.
import { basename } from 'node:path';

const pascal = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
const line = (key, type, description) => `  /** ${description} */\n  '${key}'?: ${type};\n`;

/** A tag's writable properties, and its listeners under the names that `listenerKey` gives. */
function props({ name, members, events = [] }, listenerKey) {
  const fields = members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .flatMap(({ name: field, attribute = field, description }) =>
      [...new Set([field, attribute])].map((key) => line(key, `${name}['${field}'] | null`, description)),
    );
  const listeners = events.map(({ name: type, description }) =>
    line(listenerKey(type), `(event: HTMLElementEventMap['${type}']) => void`, description),
  );
  return `interface ${name}Props {\n${[...fields, ...listeners].join('')}}\n`;
}

const declarations = (tags, listenerKey, imports, augmentation) => `${imports}
${tags.map(({ name, path }) => `import type { ${name} } from './${basename(path)}';`).join('\n')}

export * from './index.js';

${tags.map((tag) => props(tag, listenerKey)).join('\n')}
${augmentation}

export {};
`;

const reactTypes = (tags) =>
  declarations(
    tags,
    (type) => `on${type}`,
    "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    `type Tag<Element, Props> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags.map(({ name, tagName }) => `      '${tagName}': Tag<${name}, ${name}Props>;`).join('\n')}
    }
  }
}`,
  );

const vueTypes = (tags) =>
  declarations(
    tags,
    (type) => `on${pascal(type)}`,
    "import type { HTMLAttributes, PublicProps } from 'vue';",
    `type Tag<Element, Props> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

declare module 'vue' {
  interface GlobalComponents {
${tags.map(({ name, tagName }) => `    '${tagName}': Tag<${name}, ${name}Props>;`).join('\n')}
  }
}`,
  );

const svelteTypes = (tags) =>
  declarations(
    tags,
    (type) => `on${type}`,
    "import type { HTMLAttributes } from 'svelte/elements';",
    `declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${tags.map(({ name, tagName }) => `    '${tagName}': HTMLAttributes<${name}> & ${name}Props;`).join('\n')}
  }
}`,
  );

/** The files of dist/lib that are written from the manifest's tags. */
export const FRAMEWORK_FILES = { 'react.d.ts': reactTypes, 'svelte.d.ts': svelteTypes, 'vue.d.ts': vueTypes };
