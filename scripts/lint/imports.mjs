// ESLint's rules on imports. The ready-made rule against cycles overlooks those made of types.
import { relative, sep } from 'node:path';
import { refusalOf } from './direction.mjs';
import { ImportGraph } from './graph.mjs';

const isBoard = (file) => file === 'src/board.ts' || file.startsWith('src/elements/board/');
const isOtherTexts = (file) => /^src\/i18n\/[^/]+\//.test(file) && file !== 'src/i18n/en/board.ts';
const isLoaded = ({ isTypeOnly }) => !isTypeOnly;

/** The plugin for the project in the folder `root`. */
export function importsPlugin(root) {
  const graph = new ImportGraph(root);

  /** A rule that reports each import in which `faultIn` finds a fault. */
  const rule = (faultIn) => ({
    meta: { type: 'problem', schema: [] },
    create: (context) => ({
      Program() {
        const { filename, sourceCode } = context;
        const file = relative(root, filename).replaceAll(sep, '/');
        for (const imported of graph.importsIn(file, sourceCode.text)) {
          const message = faultIn(file, imported);
          if (message) context.report({ message, loc: sourceCode.getLocFromIndex(imported.offset) });
        }
      },
    }),
  });

  function cycleIn(file, { target, isPackage }) {
    const chain = !isPackage && graph.chain(target, (each) => each === file);
    return chain && `A cycle: ${[file, ...chain].join(' > ')}.`;
  }

  function otherTextsIn(file, imported) {
    if (!isBoard(file) || imported.isPackage || !isLoaded(imported)) return undefined;
    const chain = graph.chain(imported.target, isOtherTexts, isLoaded);
    return chain && `The board ships alone, so it loads only its own texts: ${chain.join(' > ')}.`;
  }

  return { rules: { direction: rule(refusalOf), 'no-cycle': rule(cycleIn), 'board-texts': rule(otherTextsIn) } };
}
