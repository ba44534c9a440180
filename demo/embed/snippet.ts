export type ScriptKind = 'module' | 'classic';

export interface Choices {
  /** The tag's attributes. An empty or false one is left out. */
  attributes: Record<string, string | boolean>;
  /** The custom properties that the visitor picked. */
  colours: [name: string, value: string][];
  scriptKind: ScriptKind;
  /** The language's file, unless it is English. */
  locale?: string;
}

interface Script {
  /** Where the file is on this site. */
  path: string;
  kind: ScriptKind;
}

const MAIN_SCRIPTS = { module: 'reversi.js', classic: 'reversi.iife.js' };
const LOADED_AS = { module: 'type="module"', classic: 'defer' };

export const fileName = (path: string): string => path.replace(/.*\//, '');

/** The files that the page needs beside it. */
export function scriptsFor({ attributes, scriptKind, locale }: Choices): Script[] {
  const scripts: Script[] = [{ path: MAIN_SCRIPTS[scriptKind], kind: scriptKind }];
  if (attributes.coach) scripts.push({ path: 'reversi-coach.js', kind: 'module' });
  if (locale) scripts.push({ path: locale, kind: scriptKind });
  return scripts;
}

/** What comes of opening the page from disk, where a browser loads no module. */
export function fromDisk({ attributes, scriptKind }: Choices): string {
  if (scriptKind === 'module') {
    return 'A module needs a web server: opened from disk, your page stays blank. Choose the classic script for that.';
  }
  return attributes.coach
    ? 'Opened from disk, the game plays without Master and Review: the coach needs a web server.'
    : 'This works on a web server, and opened from disk too.';
}

/** The HTML that embeds the game as chosen. */
export function snippet(choices: Choices): string {
  const written = Object.entries(choices.attributes)
    .filter(([, value]) => value)
    .map(([name, value]) => (typeof value === 'string' ? ` ${name}="${value}"` : ` ${name}`));
  const rules = choices.colours.map(([name, value]) => `    ${name}: ${value};`);
  return [
    ...scriptsFor(choices).map(({ path, kind }) => `<script ${LOADED_AS[kind]} src="${fileName(path)}"></script>`),
    ...(rules.length ? ['<style>', '  reversi-game {', ...rules, '  }', '</style>'] : []),
    `<reversi-game${written.join('')}></reversi-game>`,
  ].join('\n');
}
