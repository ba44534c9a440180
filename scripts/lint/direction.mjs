// Which file may import which. Each function gives its reason for refusing an import, or nothing.
import { TYPED_MODULES } from '../build/exports.mjs';

/** The folders of src. Each imports only from those before it. */
const LAYERS = [
  'runtime',
  'engine',
  'model',
  'files',
  'study',
  'i18n',
  'storage',
  'wallet',
  'opponents',
  'plugins',
  'match',
  'elements',
  'react',
  'coach',
];
/** These know no page, clock or chance. */
export const PURE_LAYERS = ['engine', 'model', 'files', 'study'];
const PURE_RUNTIME = ['src/runtime/fields.ts', 'src/runtime/queue.ts', 'src/runtime/slices.ts'];

/** What the site's pages may take from src, beside src/runtime. */
const OPEN_TO_PAGES = [
  ...TYPED_MODULES.map((name) => `src/${name}.ts`),
  'src/i18n/text.ts',
  'src/i18n/translator.ts',
  'src/model/modes.ts',
];

/** Undefined for the entries at the top of src, and for all outside it. */
const layerOf = (file) => /^src\/([^/]+)\//.exec(file)?.[1];

function inLayer(layer, { target, isPackage, isTypeOnly }) {
  const rank = LAYERS.indexOf(layer);
  if (rank < 0) return `Give src/${layer} its place in scripts/lint/direction.mjs.`;
  if (isPackage) {
    const isAllowed = isTypeOnly || rank >= LAYERS.indexOf('elements');
    return isAllowed ? undefined : `Only elements and the coach draw, so src/${layer} takes only types from ${target}.`;
  }
  // The components wrap the entries, as a host would.
  if (layer === 'react' && !layerOf(target)) return undefined;
  const allowed = LAYERS.slice(0, rank + 1);
  if (!allowed.includes(layerOf(target))) return `src/${layer} imports only from ${allowed.join(', ')}.`;
  if (PURE_LAYERS.includes(layer) && layerOf(target) === 'runtime' && !PURE_RUNTIME.includes(target)) {
    return `src/${layer} is pure, so of src/runtime it imports only ${PURE_RUNTIME.join(', ')}.`;
  }
  return undefined;
}

function inEntry({ target, isPackage }) {
  if (isPackage) return undefined;
  if (layerOf(target) === 'coach') return 'The coach is a plugin: nothing imports it.';
  return target.startsWith('src/') ? undefined : 'src imports nothing from the other folders.';
}

function inPage(file, { target }) {
  if (/^(test|scripts)\//.test(target)) return 'The site imports nothing from test/ or scripts/.';
  if (file.startsWith('demo/') && target.startsWith('guidebook/')) return 'demo/ imports nothing from guidebook/.';
  if (!target.startsWith('src/') || layerOf(target) === 'runtime' || OPEN_TO_PAGES.includes(target)) return undefined;
  return `Of src, the site imports only src/runtime, ${OPEN_TO_PAGES.join(', ')}.`;
}

export function refusalOf(file, imported) {
  if (layerOf(file)) return inLayer(layerOf(file), imported);
  if (file.startsWith('src/')) return inEntry(imported);
  if (/^(demo|guidebook)\//.test(file)) return inPage(file, imported);
  return imported.target.startsWith('test/') ? 'Scripts import nothing from test/.' : undefined;
}
