const ENTRY = 'dist/lib/index.js';

/** A tag observes these attributes only to report that they were not set as properties. */
const PROPERTIES_ONLY = ['messages', 'records', 'wallet'];

/** By class name, from the guarded `define(tag, Class)`, which the analyzer does not know. */
const tagNames = new Map();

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
  return { ...declaration, customElement: true, tagName: tagNames.get(declaration.name), members, attributes };
}

/** Leaves only the tags and their public members, at the entry from which a host imports them. */
const publicTags = {
  name: 'public-tags',
  analyzePhase({ ts, node }) {
    if (ts.isCallExpression(node) && node.expression.getText() === 'define') {
      tagNames.set(node.arguments[1].getText(), node.arguments[0].text);
    }
    if (ts.isClassElement(node) && ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')) {
      internals.add(`${node.parent.name?.text}.${node.name?.text}`);
    }
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules
      .flatMap((module) => module.declarations)
      .filter(({ name }) => tagNames.has(name))
      .map(publicPart);
    const exports = declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: ENTRY } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: ENTRY } },
    ]);
    manifest.modules = [{ kind: 'javascript-module', path: ENTRY, declarations, exports }];
  },
};

export default {
  globs: ['src/*.ts', 'src/elements/**/*.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [publicTags],
};
