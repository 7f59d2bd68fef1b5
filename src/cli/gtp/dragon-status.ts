import { colorOf, EMPTY, otherColor, type Color, type Side } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Solution } from '../../engine/types.js';
import { USUAL_SOLVE_MS } from '../../engine/workers/checks.js';
import type { GoPosition } from '../../games/go/position.js';
import { transcriptFor, type Session } from './session.js';
import { GtpError } from './syntax.js';

/** Of the time. That every attack fails takes longest to show. */
const ATTACK_SHARE = 0.6;

/** In GNU Go's words. Seki is alive, and a ko is critical. */
export async function dragonStatus(session: Session, [group = '']: string[]): Promise<string> {
  const position = session.game.position as GoPosition;
  const point = position.parseMove(group);
  if (typeof point !== 'number' || point === PASS) throw new GtpError('invalid coordinate');
  if (position.board.cells[point] === EMPTY) throw new GtpError('vertex must not be empty');
  const owner = colorOf(position.board.cells[point] as Side);
  const allowedMs = session.limits.timeMs ?? USUAL_SOLVE_MS;
  const start = performance.now();
  const solveFor = (turn: Color, timeMs: number): Promise<Solution> =>
    session.engineClient.solve(
      { ...transcriptFor(session, session.game), turn },
      { group, timeMs },
    );
  const attack = await solveFor(otherColor(owner), ATTACK_SHARE * allowedMs);
  if (attack.outcome === 'alive' || attack.outcome === 'seki') return 'alive';
  const defence = await solveFor(owner, Math.max(0, allowedMs - (performance.now() - start)));
  if (defence.outcome === 'dead') return 'dead';
  const [[killing], [saving]] = [attack.moves, defence.moves];
  if (killing && saving) return `critical ${killing} ${saving}`;
  if (attack.outcome === 'unknown' || defence.outcome === 'unknown') return 'unknown';
  return `critical ${killing ?? 'pass'} ${saving ?? 'pass'}`;
}
