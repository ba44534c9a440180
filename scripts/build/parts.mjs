// Builds a plugin as a small entry, and a folder of the parts that its source reaches by import().
// src/runtime/part-loader.ts loads them, and says why they are not plain modules.
import { basename } from 'node:path';
import { transform } from 'esbuild';
import { buildStrictly, bundleScript, SHARED_OPTIONS } from './bundle.mjs';

const nameOf = (path) => `./${basename(path)}`;

/** esbuild's chunks by name, each with its `code`, its `imports` and, for the entry, its `exports`. */
async function split(entry, options) {
  const { outputFiles, metafile } = await buildStrictly({
    entryPoints: [entry],
    outdir: 'parts',
    bundle: true,
    splitting: true,
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
    ...options,
  });
  const codes = new Map(outputFiles.map(({ path, text }) => [nameOf(path), text]));
  const named = Object.entries(metafile.outputs).map(([path, output]) => [nameOf(path), output]);
  return new Map(named.map(([name, output]) => [name, { ...output, code: codes.get(name) }]));
}

const importsOf = (chunk, kind) => chunk.imports.filter((each) => each.kind === kind).map(({ path }) => nameOf(path));

/** A chunk's name, then those of all the chunks that must have arrived for it to run. */
function withRequired(name, chunks) {
  const names = new Set([name]);
  for (const each of names) for (const required of importsOf(chunks.get(each), 'import-statement')) names.add(required);
  return [...names];
}

/** A chunk as the loader's `Factory`. */
async function factoryOf(name, chunks) {
  let { code } = chunks.get(name);
  for (const part of importsOf(chunks.get(name), 'dynamic-import')) {
    code = code.replaceAll(`import("${part}")`, `importPart(...${JSON.stringify(withRequired(part, chunks))})`);
  }
  if (code.includes('import("./')) throw new Error(`${name} has an import() that the loader would not see.`);
  const options = { format: 'cjs', target: SHARED_OPTIONS.target, define: { 'import.meta.url': 'fileUrl' } };
  const commonJs = await transform(code, { ...options, minify: true });
  return `(require,module,importPart,fileUrl=import.meta.url)=>{${commonJs.code}}`;
}

/** The code of `${folder}.js` and of each file in `folder`, by path. A part's name has a hash, so releases never mix. */
export async function bundleInParts(entry, folder, { banner, ...options }) {
  const chunks = await split(entry, options);
  const [main, { exports }] = [...chunks].find(([, { entryPoint }]) => entryPoint === entry);
  const included = withRequired(main, chunks);
  const files = {};
  const factories = [];
  for (const name of chunks.keys()) {
    const factory = await factoryOf(name, chunks);
    if (included.includes(name)) factories.push(`"${name}": ${factory}`);
    else files[`${folder}/${basename(name)}`] = `${banner?.js ?? ''}\nexport default ${factory}`;
  }
  files[`${folder}.js`] = await bundleScript(`
    import { PartLoader } from './src/runtime/part-loader.ts';
    const loader = new PartLoader((file) => new URL('${folder}/' + file, import.meta.url), { ${factories} });
    export const { ${exports} } = loader.require('${main}');`);
  return files;
}
