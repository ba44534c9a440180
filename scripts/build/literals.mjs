// The ready-made minifiers of Lit literals either break nested CSS or need a newer Node, so this joins TypeScript's
// parser to esbuild's CSS minifier.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { transform } from 'esbuild';

// Importing it would first scan all 9 MB for named exports.
const ts = createRequire(import.meta.url)('typescript');

/** Stands for a `${}` while the text around it is minified. */
const placeholder = (index) => `lit-hole-${index}-`;
const PLACEHOLDERS = /@lit-hole-\d+-;?|lit-hole-\d+-/;
const placeholdersIn = (text) => String(text.match(/lit-hole-\d+-/g));

const joinLines = (text) => text.replace(/[ \t]*\n[ \t\n]*/g, ' ');

async function minifyCss(text, target) {
  // A bare value or a few declarations is no style sheet, so esbuild cannot read it.
  if (!text.includes('{')) return joinLines(text).trim();
  // A placeholder that stands alone between rules or declarations parses as an at-rule.
  const parsable = text.replace(
    /(?<=(?:^|[{};]|\*\/)\s*(?:lit-hole-\d+-\s+)*)lit-hole-\d+-(?=\s*(?:\n|$|lit-hole))/g,
    '@$&;',
  );
  const { code, warnings } = await transform(parsable, { loader: 'css', minify: true, charset: 'utf8', target });
  if (warnings.length) throw new Error(`${warnings[0].text}, in "${warnings[0].location.lineText.trim()}"`);
  return code.trim();
}

/** Keeps one space between tags, since it may separate words on screen or in speech. */
const collapseSpaces = (text) => joinLines(text.replace(/<!--.*?-->/gs, ''));

/** Captures the elements in which every space shows. */
const PREFORMATTED = /(<(?:pre|textarea)\b.*?<\/(?:pre|textarea)\s*>)/s;

const minifyMarkup = (text) =>
  text
    .split(PREFORMATTED)
    .map((piece, index) => (index % 2 ? piece : collapseSpaces(piece)))
    .join('');

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

const escape = (text) => text.replace(/\\|`|\$\{/g, '\\$&');

/** The replacements for one literal's fixed parts. */
async function editsOf({ tag, template }, target) {
  const parts = template.head ? [template.head, ...template.templateSpans.map((span) => span.literal)] : [template];
  const joined = parts.map(({ text }, index) => (index ? placeholder(index) : '') + text).join('');
  const minified = await MINIFIERS.get(tag.text)(joined, target);
  if (placeholdersIn(minified) !== placeholdersIn(joined)) {
    throw new Error('Minifying drops or moves a ${}, as in a comment or a declaration that is overridden');
  }
  const texts = minified.split(PLACEHOLDERS);
  return parts.map((part, index) => ({
    start: part.getStart() + 1,
    end: part.end - (index === parts.length - 1 ? '`' : '${').length,
    text: escape(texts[index]),
  }));
}

/** Minifies the `html`, `svg` and `css` literals in a module's TypeScript. Throws at one that it cannot minify. */
export async function minifyLiterals(source, target, path = 'module.ts') {
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const pending = [];
  (function visit(node) {
    if (ts.isTaggedTemplateExpression(node) && MINIFIERS.has(node.tag.text)) {
      const place = `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      pending.push(editsOf(node, target).catch(({ message }) => Promise.reject(new Error(`${place}: ${message}`))));
    }
    ts.forEachChild(node, visit);
  })(file);
  const lastFirst = (await Promise.all(pending)).flat().sort((a, b) => b.start - a.start);
  return lastFirst.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}

/** By path, since one build puts most modules into several files. */
const minifiedModules = new Map();

export const literalsPlugin = {
  name: 'minify-literals',
  setup({ onLoad, initialOptions: { target } }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!minifiedModules.has(path)) {
        minifiedModules.set(
          path,
          readFile(path, 'utf8').then((source) => minifyLiterals(source, target, path)),
        );
      }
      return { contents: await minifiedModules.get(path), loader: 'ts' };
    });
  },
};
