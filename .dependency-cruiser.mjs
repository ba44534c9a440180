// Which file may import which. The rules hold for imports of types too.
import { TYPED_MODULES } from './scripts/build/exports.mjs';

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
  'sync',
  'coach',
  'friends',
];

/** These use no DOM, clock or random numbers. eslint.config.mjs forbids those globals. */
export const PURE_LAYERS = ['engine', 'model', 'files', 'study'];
const PURE_RUNTIME = '^src/runtime/(fields|queue|slices)\\.ts$';

/** What the site's pages may import from src. */
const OPEN_TO_PAGES = [
  ...TYPED_MODULES.map((name) => `^src/${name}\\.ts$`),
  '^src/(runtime/|files/|i18n/text\\.ts|i18n/translator\\.ts|model/(link|modes)\\.ts)',
];

const ENTRY_POINT = '^src/[^/]+$';
const PACKAGE = 'node_modules/';
const inLayers = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('folder-missing-from-layers', { path: '^src/[^/]+/', pathNot: inLayers(LAYERS) }, {}),
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        { path: inLayers([layer]) },
        // The React components wrap the entry points, as a host's would.
        { pathNot: [PACKAGE, inLayers(LAYERS.slice(0, index + 1)), ...(layer === 'react' ? [ENTRY_POINT] : [])] },
      ),
    ),
    forbid(
      'entry-point-imports-only-the-core',
      { path: ENTRY_POINT },
      { pathNot: [PACKAGE, '^src/(?!coach/|friends/)'] },
    ),
    forbid(
      'only-types-from-lit-below-elements',
      { path: inLayers(LAYERS.slice(0, LAYERS.indexOf('elements'))) },
      { path: `${PACKAGE}(@?lit|react)`, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'pure-layer-imports-only-pure-runtime',
      { path: inLayers(PURE_LAYERS) },
      { path: '^src/runtime/', pathNot: PURE_RUNTIME },
    ),
    forbid(
      'site-imports-only-public-source',
      { path: '^(demo|guidebook)/' },
      { path: '^(src|test|scripts)/', pathNot: OPEN_TO_PAGES },
    ),
    forbid('demo-imports-no-guidebook', { path: '^demo/' }, { path: '^guidebook/' }),
    forbid('scripts-import-no-tests', { path: '^scripts/' }, { path: '^test/' }),
  ],
  options: {
    doNotFollow: { path: PACKAGE },
    exclude: { path: '^dist/' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
