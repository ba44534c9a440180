// Who imports whom. Paths are from the project's folder, with forward slashes.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';

// Importing it would first scan all 9 MB for named exports.
const ts = createRequire(import.meta.url)('typescript');

/** What a node imports, if anything. `import { type A }` still loads its module, so it is not type-only. */
function importIn(node) {
  if (ts.isImportDeclaration(node)) return { name: node.moduleSpecifier, isTypeOnly: node.importClause?.isTypeOnly };
  if (ts.isExportDeclaration(node)) return { name: node.moduleSpecifier, isTypeOnly: node.isTypeOnly };
  if (ts.isImportTypeNode(node)) return { name: node.argument.literal, isTypeOnly: true };
  const isDynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isDynamic ? { name: node.arguments[0] } : {};
}

export class ImportGraph {
  #root;
  /** Each file's imports, with the text that they came from. */
  #parsed = new Map();
  /** Each file's text, with the time of its last change, since an editor keeps the linter running. */
  #read = new Map();

  constructor(root) {
    this.#root = root;
  }

  /** The imports in a file's text. A `target` is a path, or with `isPackage` a package's name. */
  importsIn(file, text) {
    if (this.#parsed.get(file)?.text === text) return this.#parsed.get(file).found;
    const found = [];
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
    const visit = (node) => {
      const { name, isTypeOnly = false } = importIn(node);
      if (name && ts.isStringLiteralLike(name)) {
        const isPackage = !name.text.startsWith('.');
        const target = isPackage ? name.text : this.#resolve(file, name.text);
        found.push({ target, isPackage, isTypeOnly, offset: name.getStart(source) });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
    this.#parsed.set(file, { text, found });
    return found;
  }

  /** The shortest chain of files from `start` to one that `isGoal`, along the imports that `isFollowed`. */
  chain(start, isGoal, isFollowed = () => true) {
    const chains = new Map([[start, [start]]]);
    for (const [file, chain] of chains) {
      if (isGoal(file)) return chain;
      for (const { target } of this.#importsOf(file).filter((each) => !each.isPackage && isFollowed(each))) {
        if (!chains.has(target)) chains.set(target, [...chain, target]);
      }
    }
    return undefined;
  }

  #resolve(file, specifier) {
    const path = posix.join(posix.dirname(file), specifier);
    const stem = path.replace(/\.js$/, '');
    return [`${stem}.ts`, `${stem}.d.ts`].find((each) => existsSync(join(this.#root, each))) ?? path;
  }

  #importsOf(file) {
    const path = join(this.#root, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return [];
    if (this.#read.get(file)?.changed !== stats.mtimeMs) {
      this.#read.set(file, { changed: stats.mtimeMs, text: readFileSync(path, 'utf8') });
    }
    return this.importsIn(file, this.#read.get(file).text);
  }
}
