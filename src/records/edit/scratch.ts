import type { Color } from '../../core/color.js';
import type { Transcript } from '../../games/transcript.js';
import { moveWriter } from '../games.js';
import { rootOf } from '../options.js';
import { addChild, MOVE_NAMES, type GameRecord } from '../tree.js';

const setupName = (color: Color | null): string => `A${color ? MOVE_NAMES[color] : 'E'}`;

/** A record with nothing but a line of play: no comment or mark that could give an answer away. */
export function recordOf({ options, steps, turn }: Transcript): GameRecord {
  const root = rootOf(options);
  const write = moveWriter(options);
  let last = root;
  for (const step of steps) {
    last =
      'put' in step
        ? addChild(last, { [setupName(step.color)]: [write(step.put)] })
        : addChild(last, { [MOVE_NAMES[step.color]]: [write(step.move)] });
  }
  if (steps.length > 0) addChild(last, { PL: [MOVE_NAMES[turn]] });
  return { root, warnings: [], repairs: [] };
}
