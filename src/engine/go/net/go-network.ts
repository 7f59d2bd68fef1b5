import { BLACK } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { Grid } from '../../../games/grid/grid.js';
import { Network } from '../../net/network.js';
import { SYMMETRIES, viewOf, type View } from '../../net/symmetry.js';
import { Zones } from '../../zones.js';
import { GoFeatures } from './features.js';

interface Layout {
  readonly features: GoFeatures;
  readonly zones: Zones;
  readonly views: readonly View[];
}

/** A network for Go, ours or KataGo's. `run` it on a position, then read its outputs. */
export class GoNetwork {
  private readonly layouts = new Map<Grid, Layout>();
  private readonly map: Float32Array;
  /** How the last position was shown. */
  view: View = { width: 0, height: 0, points: new Int16Array(0) };
  private blackSign = 1;

  constructor(readonly network: Network) {
    this.map = new Float32Array(network.planes.length);
  }

  /** `symmetry` is from 0 to 7. Each gives a slightly different answer, and their mean a better one. */
  run(position: GoPosition, symmetry = 0): void {
    const { network } = this;
    const { features, zones, views } =
      this.layouts.get(position.grid) ?? this.layOut(position.grid);
    const { width, height, points } = views[symmetry];
    features.encode(position, network.facts, true);
    if (network.sumsZones) network.zoneCount = zones.find(position.board);
    for (let index = 0; index < points.length; index++) {
      network.planes[index] = features.planes[points[index]];
      network.zones[index] = zones.numbers[points[index]];
    }
    network.run(width, height);
    this.view = views[symmetry];
    this.blackSign = position.turn === BLACK ? 1 : -1;
  }

  /** The chance that Black wins less the chance that White does, from −1 to 1. */
  blackValue(): number {
    return this.blackSign * this.network.value();
  }

  /** In points, komi included. */
  blackLead(): number {
    return this.blackSign * this.network.read('lead');
  }

  /** Fills `into`, indexed by moves, with the logarithm of each move's odds, legal or not. */
  readLogits(into: Float32Array): void {
    const { map } = this;
    const { points } = this.view;
    this.network.readMap('policy', map);
    for (let index = 0; index < points.length; index++) into[points[index]] = map[index];
    into[PASS] = this.network.read('pass');
  }

  /** Fills `into`, indexed by points, from −1 (White's in the end) to 1 (Black's). */
  readOwnership(into: Float32Array): void {
    const { map } = this;
    const { points } = this.view;
    this.network.readMap('ownership', map);
    for (let index = 0; index < points.length; index++) {
      into[points[index]] = this.blackSign * Math.tanh(map[index]);
    }
  }

  private layOut(grid: Grid): Layout {
    // Rows are counted from the top, so that symmetry 0 is KataGo's.
    const pointAt = (x: number, y: number) => grid.pointAt(x, grid.height - 1 - y);
    const layout = {
      features: new GoFeatures(grid, this.network.planeCount),
      zones: new Zones(grid),
      views: Array.from({ length: SYMMETRIES }, (_, symmetry) =>
        viewOf(grid.width, grid.height, symmetry, pointAt),
      ),
    };
    this.layouts.set(grid, layout);
    return layout;
  }
}

const loaded = new WeakMap<Uint8Array, GoNetwork>();

/** From a user's .bin.gz or .txt.gz file. Throws a `ModelError` if it cannot be used. */
export async function loadKataGoNetwork(file: Uint8Array): Promise<GoNetwork> {
  const known = loaded.get(file);
  if (known) return known;
  const { readKataGoFile } = await import('./katago-file.js');
  const network = new GoNetwork(await Network.create(await readKataGoFile(file)));
  loaded.set(file, network);
  return network;
}
