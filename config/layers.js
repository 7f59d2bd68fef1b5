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
  review: ['engine', 'records'],
  puzzles: ['engine', 'records'],
  arena: ['engine', 'match', 'records'],
  protocol: ['match'],
  element: ['board', 'match', 'review'],
  app: ['element', 'protocol', 'puzzles'],
  server: ['protocol'],
  cli: ['arena', 'board', 'review', 'server'],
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
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
