export interface Choices {
  /** The tag's attributes. An empty or false one is left out. */
  attributes: Record<string, string | boolean>;
  /** The custom properties that differ from the edition's own. */
  colours: [name: string, value: string][];
  /** The files that the page needs beside it. */
  scripts: string[];
}

export const fileName = (path: string): string => path.replace(/.*\//, '');

/** The HTML that embeds the game as chosen. */
export function snippet({ attributes, colours, scripts }: Choices): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([name, value]) => (typeof value === 'string' ? ` ${name}="${value}"` : ` ${name}`));
  const rules = colours.map(([name, value]) => `    ${name}: ${value};`);
  return [
    ...scripts.map((path) => `<script type="module" src="${fileName(path)}"></script>`),
    ...(rules.length ? ['<style>', '  reversi-game {', ...rules, '  }', '</style>'] : []),
    `<reversi-game${written.join('')}></reversi-game>`,
  ].join('\n');
}
