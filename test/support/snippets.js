import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.mjs';

/** The fenced blocks of a Markdown file, each with the heading that it stands under. */
export function snippetsOf(file) {
  const markdown = readFileSync(join(ROOT, file), 'utf8');
  let section;
  return [...markdown.matchAll(/^#+ (.*)$|^```(\w*)\n([^]*?)^```$/gm)].flatMap(([, heading, language, code]) => {
    section = heading ?? section;
    return heading ? [] : { section, language, code };
  });
}

/** The code of the embedding guide's blocks under one heading, in order. */
export function guide(heading) {
  const found = snippetsOf('docs/embedding.md').filter(({ section }) => section === heading);
  if (!found.length) throw new Error(`docs/embedding.md has no code under "${heading}".`);
  return found.map(({ code }) => code);
}
