const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Leaves only the tags and their public members, at the entry from which a host imports them. */
const publicTags = {
  name: 'public-tags',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const path = 'dist/lib/index.js';
    const declarations = manifest.modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName);
    for (const tag of declarations) tag.members = tag.members?.filter(isPublic);
    const exports = declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ]);
    manifest.modules = [{ kind: 'javascript-module', path, declarations, exports }];
  },
};

/** The analyzer knows `customElements.define`, but not the guarded `define(tag, Class)` that the tags use. */
function definedTags() {
  const tags = new Map();
  return {
    name: 'defined-tags',
    analyzePhase({ ts, node }) {
      if (!ts.isCallExpression(node) || node.expression.getText() !== 'define') return;
      const [tag, element] = node.arguments;
      tags.set(element.getText(), tag.text);
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
        if (tags.has(declaration.name)) declaration.tagName = tags.get(declaration.name);
      }
    },
  };
}

export default {
  globs: ['src/*.ts', 'src/elements/**/*.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [definedTags(), publicTags],
};
