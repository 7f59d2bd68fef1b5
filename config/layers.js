/**
 * What each folder of src/ may import, besides whatever those folders may import.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  core: [],
  games: ['core'],
  records: ['games'],
  match: ['games'],
  engine: ['games'],
  board: ['core'],
  render: ['board', 'records'],
  review: ['engine', 'records'],
  puzzles: ['engine', 'records'],
  arena: ['engine', 'match', 'records'],
  play: ['engine', 'match'],
  ui: ['board', 'play', 'review'],
  element: ['puzzles', 'ui'],
  protocol: ['match'],
  app: ['protocol', 'puzzles', 'ui'],
  server: ['protocol'],
  cli: ['arena', 'render', 'review', 'server'],
};

/** @type {(layer: string) => string[]} */
const reachable = (layer) => [layer, ...LAYERS[layer].flatMap(reachable)];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.keys(LAYERS).map((layer) => ({
      name: `layer-${layer}`,
      severity: /** @type {const} */ ('error'),
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[...new Set(reachable(layer))].join('|')})/` },
    })),
    {
      name: 'unknown-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: `^src/(${Object.keys(LAYERS).join('|')})/` },
      to: {},
    },
    {
      name: 'rules-have-no-dependency',
      severity: 'error',
      from: { path: '^src/(index\\.ts|core/|games/)' },
      to: { pathNot: '^src/(core|games)/' },
    },
    {
      name: 'no-cycle',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'ui-through-its-index',
      severity: 'error',
      from: { pathNot: '^src/ui/' },
      to: { path: '^src/ui/', pathNot: '^src/ui/index\\.ts$' },
    },
    {
      // Browsers take `read-in-browser.ts`, which fetches the decoders only for a file that needs them.
      name: 'no-decoders-in-pages',
      severity: 'error',
      from: { path: '^src/(ui|element|app)/' },
      to: { path: '^src/records/(index|read)\\.ts$' },
    },
    {
      name: 'tools-use-no-front-end',
      severity: 'error',
      from: { path: '^(tools|training|bench)/' },
      to: { path: '^(src/(app|cli|element)|test)/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
