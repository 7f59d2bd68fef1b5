// Life-and-death fights, as they come up in games that our network plays against itself.
import { legalMovesOf, PASS } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { AreaFinder, WIDTHS } from '../../src/engine/go/life/areas.js';
import type { Area } from '../../src/engine/go/life/fight.js';
import { GoNetwork } from '../../src/engine/go/net/go-network.js';
import { loadOwnNetwork } from '../../src/engine/net/file.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import { GoPosition } from '../../src/games/go/position.js';
import { RULE_SETS } from '../../src/games/go/rule-sets.js';
import { Grid } from '../../src/games/grid/grid.js';

const SIDES = [9, 10, 11, 13];
/** The network holds the fate of a chain to be open while its ownership is nearer to 0 than this. */
const UNSETTLED = 0.85;
const FEWEST_STONES = 4;
/** A group is looked at again only after this many moves. */
const REST = 3;

export interface FoundFight {
  readonly position: GoPosition;
  readonly stone: number;
  readonly area: Area;
  readonly emptyPoints: number;
}

export async function loadGoNetwork(): Promise<GoNetwork> {
  return new GoNetwork(await loadOwnNetwork(() => import('../../src/engine/go/built/go.js')));
}

/** The positions of one game. One side starts with extra moves, so the other has to invade. */
export function* selfPlay(network: GoNetwork, random: Random): Generator<GoPosition> {
  const side = random.pick(SIDES);
  const position = new GoPosition(Grid.of(side, side), RULE_SETS.japanese);
  const logits = new Float32Array(position.moveLimit);
  const extraMoves = random.below(side);
  const temperature = 0.8 + 0.6 * random.fraction();
  while (!position.isOver() && position.moveCount < side ** 2) {
    network.run(position, random.below(SYMMETRIES));
    network.readLogits(logits);
    position.komi += Math.round(network.blackLead());
    yield position;
    position.playAssumingLegal(
      random.draw(legalMovesOf(position), (at) => logits[at] / temperature),
    );
    if (position.moveCount < 2 * extraMoves) position.playAssumingLegal(PASS);
    if (position.moveCount <= 2 * extraMoves) position.passes = 0;
  }
}

/** Without end: the hemmed-in groups of game after game, while their fate is open. */
export function* fightsInGames(network: GoNetwork, random: Random): Generator<FoundFight> {
  for (;;) {
    const lastSeen = new Map<number, number>();
    for (const position of selfPlay(network, random)) {
      const { board, grid, moveCount } = position;
      const ownership = new Float32Array(position.moveLimit);
      network.readOwnership(ownership);
      const finder = new AreaFinder(position);
      const found = Array.from(grid.points)
        .filter((point) => board.heads[point] === point && Math.abs(ownership[point]) < UNSETTLED)
        .sort((a, b) => board.groupSize(b) - board.groupSize(a))
        .flatMap((stone) => {
          if (moveCount - (lastSeen.get(stone) ?? -REST) < REST) return [];
          const area = finder.hemmedIn(stone, WIDTHS[random.below(2)]);
          const own = [...(area?.points ?? [])].filter(
            (at) => board.cells[at] === board.cells[stone],
          );
          if (!area || own.length < FEWEST_STONES) return [];
          for (const point of own) lastSeen.set(point, moveCount);
          return {
            position: position.clone(),
            stone,
            area,
            emptyPoints: finder.emptyAmong(area.points),
          };
        });
      yield* found;
    }
  }
}
