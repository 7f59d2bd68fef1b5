import { otherColor, type Color } from '../../core/color.js';
import { setGameInfo } from '../info.js';
import { checkNodeCount } from '../limits.js';
import { handicapPoints } from '../options.js';
import { isOnBoard, moveProperties, type BoardSize, type Point } from '../points.js';
import type { RepairLog } from '../errors.js';
import { withTimeOfDay } from '../spelling/date.js';
import { parseSize } from '../spelling/numbers.js';
import { isBareResult } from '../spelling/result.js';
import { oneLine } from '../text/strings.js';
import {
  addChild,
  addGameNote,
  createNode,
  MOVE_NAMES,
  setProperties,
  type RecordNode,
} from '../tree.js';

/** Root properties, each with its one value. Those that are absent or empty are left out. */
type Header = Readonly<Record<string, string | number | undefined>>;

/** Builds the single line of Go that GIB, NGF and UGF hold. `repairGame` then checks its header. */
export class LineBuilder {
  readonly root: RecordNode = createNode({});
  /** The root, then the node of each move. */
  readonly nodes = [this.root];
  readonly size: BoardSize;
  turn: Color = 'black';

  constructor(
    header: Header,
    private readonly log: RepairLog,
  ) {
    this.describe(header);
    this.size = parseSize(String(header.SZ)) ?? [19, 19];
  }

  describe(header: Header): void {
    const given = Object.entries(header).filter(([, value = '']) => String(value).trim());
    setProperties(this.root, Object.fromEntries(given.map(([name, it]) => [name, [String(it)]])));
  }

  /** Keeps the file's own words for the result, and its time of day, beside `RE` and `DT`. */
  keepWords({ result = '', date }: { readonly result?: string; readonly date?: string }): void {
    const words = oneLine(result);
    if (words && !isBareResult(words)) addGameNote(this.root, `Result: ${words}`);
    const time = withTimeOfDay(date);
    if (time) addGameNote(this.root, `Date: ${time}`);
  }

  placeHandicap(count: number): void {
    setGameInfo(this, { handicap: count });
    if (count < 2) return;
    const AB = handicapPoints(this.size, count);
    if (AB.length === 0) this.log.add('bad-value', `HA[${count}]`);
    setProperties(this.root, { AB });
    this.turn = 'white';
  }

  play(color: Color, point: Point | 'pass'): void {
    this.turn = otherColor(color);
    if (point !== 'pass' && !isOnBoard(point, this.size)) {
      this.log.add('off-board', `${MOVE_NAMES[color]} (${point.column}, ${point.row})`);
      return;
    }
    checkNodeCount(this.nodes.length);
    this.nodes.push(addChild(this.nodes[this.nodes.length - 1], moveProperties(color, point)));
  }
}
