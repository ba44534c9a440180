/** The main entry has every tag but these. */
const OWN_ENTRIES = {
  'reversi-replay': 'dist/lib/replay.js',
  'reversi-puzzle': 'dist/lib/puzzle.js',
  'reversi-lesson': 'dist/lib/lesson.js',
};

const entryOf = ({ tagName }) => OWN_ENTRIES[tagName] ?? 'dist/lib/index.js';

/** A tag that observes one of these attributes does so only to report that it was not set as a property. */
const PROPERTIES_ONLY = ['messages', 'opponent', 'records', 'wallet'];

/** As `Class.member`. The analyzer skips these declarations, but finds them again in `static properties`. */
const internals = new Set();

function publicPart(declaration) {
  const members = (declaration.members ?? []).filter(
    ({ name, privacy = 'public', static: isStatic }) =>
      privacy === 'public' && !isStatic && !name.startsWith('#') && !internals.has(`${declaration.name}.${name}`),
  );
  const attributes = (declaration.attributes ?? []).flatMap((attribute) => {
    const field = members.find(({ name }) => name === attribute.fieldName);
    if (PROPERTIES_ONLY.includes(attribute.name) || (attribute.fieldName && !field)) return [];
    return { description: field?.description, type: field?.type, ...attribute };
  });
  for (const member of members) if (PROPERTIES_ONLY.includes(member.name)) delete member.attribute;
  return { ...declaration, customElement: true, members, attributes };
}

function moduleOf(path, declarations) {
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

/** Leaves only the classes with a `@tag` and their public members, at the entry from which a host imports them. */
const publicTags = {
  name: 'public-tags',
  analyzePhase({ ts, node }) {
    if (ts.isClassElement(node) && ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')) {
      internals.add(`${node.parent.name?.text}.${node.name?.text}`);
    }
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules
      .flatMap((module) => module.declarations)
      .filter(({ tagName }) => tagName)
      .map(publicPart);
    const paths = [...new Set(declarations.map(entryOf))].sort();
    manifest.modules = paths.map((path) =>
      moduleOf(
        path,
        declarations.filter((tag) => entryOf(tag) === path),
      ),
    );
  },
};

export default {
  globs: ['src/*.ts', 'src/elements/**/*.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [publicTags],
};
