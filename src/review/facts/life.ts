import type { Outcome } from '../../engine/types.js';
import type { Position } from '../../core/position.js';
import { PositionView } from '../../games/position-view.js';
import { factOf, ownershipOf, type Fact, type FaultKind } from './fact.js';
import type { Alternative } from './faults.js';
import { includes, tryMove } from './tactics.js';

/** What becomes of the group at `stone` after `move`, by the solver's reading. */
export type ReadOut = (move: string, stone: string) => Promise<Outcome>;

/** The solver is asked only about groups whose ownership differs by this much between the moves. */
const SWING = 0.5;
const MOST_GROUPS = 2;

const lives = (outcome: Outcome): boolean => outcome === 'alive' || outcome === 'seki';

/** A group whose life or death lay between `played` and `better`. The engine and the solver must agree. */
export async function findLifeFault(
  position: Position,
  played: Alternative,
  better: Alternative,
  readOut: ReadOut,
): Promise<Fact<FaultKind> | undefined> {
  const [own, best] = [tryMove(position, played.move), tryMove(position, better.move)];
  if (!own || !best?.piece) return undefined;
  const gainIn = ({ pieces }: { readonly pieces: Fact['pieces'] }): number =>
    (ownershipOf(better, pieces, own.color) ?? 0) - (ownershipOf(played, pieces, own.color) ?? 0);
  const groups = PositionView.of(position)
    .groups.filter((group) => gainIn(group) > SWING)
    .filter(({ pieces: [stone] }) => !includes([...own.captured, ...best.captured], stone))
    .sort((a, b) => b.pieces.length * gainIn(b) - a.pieces.length * gainIn(a));
  for (const { color, pieces } of groups.slice(0, MOST_GROUPS)) {
    const isOwn = color === own.color;
    const [saving, killing] = isOwn ? [better, played] : [played, better];
    if ((await readOut(killing.move, pieces[0].name)) !== 'dead') continue;
    if (!lives(await readOut(saving.move, pieces[0].name))) continue;
    return factOf(isOwn ? 'life-missed' : 'kill-missed', best.piece, pieces);
  }
  return undefined;
}
