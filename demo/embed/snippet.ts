import type { Tag } from '../frame/fragment.js';

export type { Tag };

export type ScriptKind = 'module' | 'classic';

export interface Choices extends Tag {
  /** The custom properties that the visitor picked. */
  colours: [name: string, value: string][];
  scriptKind: ScriptKind;
  /** As an `<iframe>`, for a site that strips scripts. */
  isFramed: boolean;
  /** The language's file, unless it is English. */
  locale?: string;
}

interface Script {
  /** Where the file is on this site. */
  path: string;
  kind: ScriptKind;
}

export const GAME_TAG = 'reversi-game';

const MAIN_SCRIPTS = { module: 'reversi.js', classic: 'reversi.iife.js' };
const LOADED_AS = { module: 'type="module"', classic: 'defer' };

export const fileName = (path: string): string => path.replace(/.*\//, '');

/** The files that the page needs beside it. */
export function scriptsFor({ name, attributes, scriptKind, locale }: Choices): Script[] {
  const scripts: Script[] = [
    { path: name === GAME_TAG ? MAIN_SCRIPTS[scriptKind] : 'reversi-article.js', kind: scriptKind },
  ];
  if (attributes.coach) scripts.push({ path: 'reversi-coach.js', kind: 'module' });
  if (locale) scripts.push({ path: locale, kind: scriptKind });
  return scripts;
}

/** What comes of opening the page from disk, where a browser loads no module. */
export function fromDisk({ name, attributes, scriptKind }: Choices): string {
  if (name !== GAME_TAG) return 'This needs a web server: opened from disk, your page shows no board.';
  if (scriptKind === 'module') {
    return 'A module needs a web server: opened from disk, your page stays blank. Choose the classic script for that.';
  }
  return attributes.coach
    ? 'Opened from disk, the game plays without the coach, which needs a web server.'
    : 'This works on a web server, and opened from disk too.';
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function attributeText([name, value]: [string, string | boolean]): string {
  if (typeof value !== 'string') return ` ${name}`;
  // PGN's tags are easier to read without `&quot;`.
  if (value.includes('"') && !value.includes("'")) return ` ${name}='${escaped(value)}'`;
  return ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`;
}

/** Markdown leaves HTML alone from an opening tag that has a line to itself, up to the first blank line. */
function linesOf({ name, attributes, children = [] }: Tag): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value);
  const [open, close] = [`<${name}${given.map(attributeText).join('')}>`, `</${name}>`];
  const inner = children.flatMap((child) => (typeof child === 'string' ? escaped(child) : linesOf(child)));
  if (!inner.length || name === 'p' || name === 'h3') return [open + inner.join('') + close];
  return [open, ...inner.map((line) => `  ${line}`), close];
}

/** The HTML that embeds the tag as chosen. */
export function snippet(choices: Choices): string {
  const rules = choices.colours.map(([name, value]) => `    ${name}: ${value};`);
  return [
    ...scriptsFor(choices).map(({ path, kind }) => `<script ${LOADED_AS[kind]} src="${fileName(path)}"></script>`),
    ...(rules.length ? ['<style>', '  reversi-game {', ...rules, '  }', '</style>'] : []),
    ...linesOf(choices),
  ].join('\n');
}
