// The package's public face, read from dist/ as a host's tools read it.
import { join } from 'node:path';
import ts from 'typescript';
import { importBundled } from '../build/bundle.mjs';
import { readJson, ROOT } from '../run.mjs';

const { name: packageName, exports: targets, customElements } = readJson('package.json');

/** The manifest's declaration of each tag. */
export const tags = readJson(customElements).modules.flatMap(({ declarations }) => declarations);

const typed = Object.values(targets).flatMap(({ types }) => (types && !types.includes('*') ? join(ROOT, types) : []));
const program = ts.createProgram(typed, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
const checker = program.getTypeChecker();

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

function exportsOf(types) {
  const file = types && program.getSourceFile(join(ROOT, types));
  const symbols = file ? checker.getExportsOfModule(checker.getSymbolAtLocation(file)) : [];
  return new Map(symbols.map((symbol) => [symbol.name, resolved(symbol)]).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** For each specifier that the package offers, its exported symbols by name. */
export const entries = new Map(
  Object.entries(targets).map(([path, { types }]) => [packageName + path.slice(1), exportsOf(types)]),
);

/** Every export by name. */
const exported = new Map([...entries.values()].flatMap((symbols) => [...symbols]));

export const isValue = (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Value);
export const typeOf = (name) => checker.getDeclaredTypeOfSymbol(exported.get(name));
export const errorCodes = typeOf('ErrorCode').types.map(({ value }) => value);

/** A type's fields, each with its type as written. */
export const fieldsOf = (type) =>
  checker
    .getPropertiesOfType(type)
    .map((field) => [
      field.name,
      field.valueDeclaration.type?.getText(),
      field.valueDeclaration.questionToken ? '?' : '',
    ]);

const eventMap = checker.getDeclaredTypeOfSymbol(
  checker.resolveName('HTMLElementEventMap', undefined, ts.SymbolFlags.Type, false),
);

/** The fields of an event's `detail`, as a listener is told them. */
export function detailOf(event) {
  const listened = eventMap.getProperty(event);
  if (!listened) throw new Error(`The event ${event} has no type. Add it to its tag's define.ts.`);
  return fieldsOf(checker.getTypeOfSymbol(checker.getTypeOfSymbol(listened).getProperty('detail')));
}

/** The interfaces that a declaration names and the package does not export. */
function unexported(node, found = new Set()) {
  const symbol = ts.isTypeReferenceNode(node) && resolved(checker.getSymbolAtLocation(node.typeName));
  const declaration = symbol && !exported.has(symbol.name) && symbol.declarations?.find(ts.isInterfaceDeclaration);
  if (declaration && !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) found.add(declaration);
  node.forEachChild((child) => void unexported(child, found));
  return found;
}

/** As in `(typeof LIST)[number]` and `keyof typeof TABLE`. The texts' keys are too many, and have their own section. */
const isTakenFromTable = (type) =>
  ts.isIndexedAccessTypeNode(type) || (ts.isTypeOperatorNode(type) && /^keyof typeof (?!ENGLISH)/.test(type.getText()));

const wordsOf = (name) => typeOf(name).types?.map(({ value }) => value);

/** An export's declaration with its comments, as TypeScript. A list of words is spelt out, wherever it came from. */
export function declarationOf(name) {
  const [node] = exported.get(name).declarations;
  const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  const words = ts.isTypeAliasDeclaration(node) && isTakenFromTable(node.type) && wordsOf(name);
  return words
    ? `type ${name} = ${words.map((word) => `'${word}'`).join(' | ')};`
    : [statement, ...unexported(node)]
        .map((each) => each.getFullText())
        .join('\n')
        .replace(/^\s*(#private;|private constructor\(\);)\n/gm, '')
        .replace(/^declare /m, '')
        .replace('keyof typeof ENGLISH', "'title' | 'undo' /* and every other key under Texts */")
        .trim();
}

/** The English text of each key of `messages`. */
export const texts = (await importBundled('src/i18n/en/index.ts')).ENGLISH;
