// The ready-made minifiers of Lit literals either break nested CSS or need a newer Node, so this joins TypeScript's
// parser to esbuild's CSS minifier.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { transform } from 'esbuild';

// Importing it would first scan all 9 MB for named exports.
const ts = createRequire(import.meta.url)('typescript');

/** Stands for a `${}` while the text around it is minified. */
const hole = (index) => `lit-hole-${index}-`;
const HOLES = /@lit-hole-\d+-;?|lit-hole-\d+-/;

/** esbuild leaves the spaces in a custom property's value, where those after `:` and `,` mean nothing. */
const tightenCustomProperties = (css) =>
  css.replace(/(--[\w-]+:) (?![;}])/g, '$1').replace(/"[^"]*"|'[^']*'|(,) /g, (text, comma) => comma ?? text);

/** Gives the text back unchanged where the minifier is unsure of it, as with a bare value or a few declarations. */
async function minifyCss(text, target) {
  // A hole that stands alone between rules or declarations parses as an at-rule.
  const parsable = text.replace(
    /(?<=(?:^|[{};]|\*\/)\s*(?:lit-hole-\d+-\s+)*)lit-hole-\d+-(?=\s*(?:\n|$|lit-hole))/g,
    '@$&;',
  );
  const { code, warnings } = await transform(parsable, { loader: 'css', minify: true, charset: 'utf8', target });
  const holesIn = (css) => String(css.match(/lit-hole-\d+-/g));
  return warnings.length || holesIn(code) !== holesIn(text) ? text : tightenCustomProperties(code.trim());
}

const TAG = /<(?:"[^"]*"|'[^']*'|[^"'>])*>/g;

const NEEDLESS_QUOTES = /="([\w#.]+(?:-[a-z]+)*)"(?=[ >])/g;
const SPACE_IN_PICTURE = /(?<=>) (?=<\/svg|<\/?(?:path|circle|rect|stop|pattern|\w+Gradient)\b)/g;

/** Keeps one space between tags, but for a picture's, since it may part words on screen or in speech. */
function minifyMarkup(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  return text
    .replace(/<!--.*?-->/gs, '')
    .replace(/[ \t]*\n[ \t\n]*/g, ' ')
    .replace(TAG, (tag) =>
      tag
        .replace(/ >$/, '>')
        .replace(/" \/>$/, '"/>')
        .replace(NEEDLESS_QUOTES, '=$1'),
    )
    .replace(SPACE_IN_PICTURE, '');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

const escape = (text) => text.replace(/\\|`|\$\{/g, '\\$&');

/** The replacements for one literal's fixed parts. */
async function editsOf({ tag, template }, target) {
  const parts = template.head ? [template.head, ...template.templateSpans.map((span) => span.literal)] : [template];
  const joined = parts.map(({ text }, index) => (index ? hole(index) : '') + text).join('');
  const texts = (await MINIFIERS.get(tag.text)(joined, target)).split(HOLES);
  if (texts.length !== parts.length) return [];
  return parts.map((part, index) => ({
    start: part.getStart() + 1,
    end: part.end - (index === parts.length - 1 ? '`' : '${').length,
    text: escape(texts[index]),
  }));
}

/** Minifies the `html`, `svg` and `css` literals in a module's TypeScript. */
export async function minifyLiterals(source, target) {
  const pending = [];
  (function visit(node) {
    if (ts.isTaggedTemplateExpression(node) && MINIFIERS.has(node.tag.text)) pending.push(editsOf(node, target));
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest, true));
  const lastFirst = (await Promise.all(pending)).flat().sort((a, b) => b.start - a.start);
  return lastFirst.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}

export const literalsPlugin = {
  name: 'minify-literals',
  setup({ onLoad, initialOptions }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: await minifyLiterals(await readFile(path, 'utf8'), initialOptions.target),
      loader: 'ts',
    }));
  },
};
