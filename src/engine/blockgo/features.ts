import { EMPTY, otherSide, type Side } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { GridBoard } from '../../games/grid/board.js';
import { offsetsOf, type Features, type FeatureSink } from '../features/features.js';
import { outcomeFor, signOf } from '../sides.js';
import { Contact, PLENTY } from './contact.js';
import { isEnclosed, markEyes } from './eyes.js';
import { BlockGoPlayout } from './playout.js';

/** Pairs are for an empty board and a full one, and are blended. */
const POSITION_LAYOUT = {
  tempo: 2,
  /** Who won a playout, and by how much. */
  playout: 2 * 2,
  lead: 2,
  /** For the mover, then the other: the squares of groups with an eye, or by breathing points. */
  groups: 2 * 9 * 2,
  /** Blocks of one square in the case, which are the last to fit. */
  smallBlocks: 2,
};

/** Tables that start with 3 are by the block's size: small, middling or the largest. */
const MOVE_LAYOUT = {
  pass: 1,
  /** By the size of the largest block that could be placed instead. */
  size: 3 * 3,
  capture: 2,
  /** By the weakest enemy's breathing points after the move: once, then by its squares. */
  attack: 3 * (PLENTY + 1) * 2,
  /** By the weakest friend's breathing points, and the new group's. */
  breath: (PLENTY + 1) * (PLENTY + 1),
  /** By the new group's breathing points, weighed by its squares. */
  risk: 4,
  /** The share of its border that is friend, enemy or edge, on an empty board and a full one. */
  border: 3 * 3 * 2,
  joins: 3 * 3,
  /** Squares beside it left with no empty neighbour (own eyes, others) or with one. */
  pockets: 3 * 4,
  /** By the lines from the two nearest edges, up to 3. */
  line: 3 * 4 * 4,
  fromLast: 6,
};
const POSITION = offsetsOf(POSITION_LAYOUT);
const MOVE = offsetsOf(MOVE_LAYOUT);

/** BlockGo is evaluated by a playout, corrected by the state of the groups. Any case will do. */
export class BlockGoFeatures implements Features<BlockGoPosition> {
  readonly positionLayout = POSITION_LAYOUT;
  readonly moveLayout = MOVE_LAYOUT;
  readonly isSteady = false;
  readonly leadUnit: number;
  private readonly playout: BlockGoPlayout;
  private readonly contact = new Contact();
  private readonly largestBlock: number;
  /** By head, whether the group has an eye, and so cannot be captured. */
  private readonly hasEye: Uint8Array;
  private fullness = 0;
  private largestFitting = 0;

  constructor(position: BlockGoPosition) {
    const { orientations, grid } = position.placements;
    this.leadUnit = position.options.size;
    this.playout = new BlockGoPlayout(position);
    this.largestBlock = Math.max(...orientations.map(({ squares }) => squares.length));
    this.hasEye = new Uint8Array(grid.cellCount);
  }

  describePosition(
    position: BlockGoPosition,
    _choices: number,
    sink: FeatureSink,
    random: Random,
  ): void {
    const { layout, turn, placements } = position;
    const scale = signOf(turn) / this.leadUnit;
    this.fullness = 1 - layout.board.emptyCount / placements.grid.points.length;
    this.largestFitting = this.sizeClass(this.playout.run(position, random));
    const end = this.playout.position;
    this.addByPhase(sink, POSITION.tempo, 1);
    this.addByPhase(sink, POSITION.playout, outcomeFor(turn, end));
    this.addByPhase(sink, POSITION.playout + 2, scale * end.lead());
    this.addByPhase(sink, POSITION.lead, scale * position.lead());
    const small = placements.orientations.find(({ squares }) => squares.length === 1);
    if (small) {
      const more =
        layout.blocksLeft(turn, small.pile) - layout.blocksLeft(otherSide(turn), small.pile);
      this.addByPhase(sink, POSITION.smallBlocks, Math.tanh(more / 4));
    }
    this.describeGroups(layout.board, turn, sink);
  }

  describeMove(position: BlockGoPosition, move: number, sink: FeatureSink): void {
    if (move === PASS) return sink.add(MOVE.pass, 1);
    const { contact } = this;
    const { border, squares } = position.placements.orientationOf[move];
    const size = this.sizeClass(squares.length);
    contact.examine(position.layout, move, position.turn);
    sink.add(MOVE.size + 3 * size + this.largestFitting, 1);
    if (contact.captured > 0) {
      sink.add(MOVE.capture, 1);
      sink.add(MOVE.capture + 1, Math.log(contact.captured));
    }
    const attack = MOVE.attack + 2 * ((PLENTY + 1) * size + contact.weakestEnemy);
    sink.add(attack, 1);
    sink.add(attack + 1, Math.sqrt(contact.weakestEnemySquares) / 3);
    const breath = Math.min(contact.breathingPoints, PLENTY);
    sink.add(MOVE.breath + (PLENTY + 1) * contact.weakestFriend + breath, 1);
    if (breath < 4) sink.add(MOVE.risk + breath, Math.sqrt(contact.squares) / 3);
    this.addByPhase(sink, MOVE.border + 6 * size, (2 * contact.friends) / border.length);
    this.addByPhase(sink, MOVE.border + 6 * size + 2, (2 * contact.enemies) / border.length);
    this.addByPhase(sink, MOVE.border + 6 * size + 4, (2 * contact.edges) / border.length);
    sink.add(MOVE.joins + 3 * size + Math.min(contact.groupsJoined, 2), 1);
    this.describePlace(position, move, size, sink);
  }

  private sizeClass(squares: number): number {
    return squares === this.largestBlock ? 2 : 3 * squares > this.largestBlock ? 1 : 0;
  }

  private addByPhase(sink: FeatureSink, pair: number, amount: number): void {
    sink.add(pair, amount * (1 - this.fullness));
    sink.add(pair + 1, amount * this.fullness);
  }

  private describeGroups(board: GridBoard, turn: Side, sink: FeatureSink): void {
    const { cells, heads, grid } = board;
    markEyes(board, this.hasEye);
    for (let index = 0; index < grid.points.length; index++) {
      const head = grid.points[index];
      if (heads[head] !== head) continue;
      const health = this.hasEye[head] ? 0 : Math.min(board.libertyCount(head), 8);
      const table = POSITION.groups + (cells[head] === turn ? 0 : 18);
      this.addByPhase(sink, table + 2 * health, board.groupSize(head) / this.leadUnit);
    }
  }

  private describePlace(
    position: BlockGoPosition,
    move: number,
    size: number,
    sink: FeatureSink,
  ): void {
    const { grid, corners, orientationOf } = position.placements;
    const { board } = position.layout;
    const { border, width, height } = orientationOf[move];
    const corner = corners[move];
    for (let index = 0; index < border.length; index++) {
      const beside = corner + border[index];
      if (board.cells[beside] !== EMPTY) continue;
      const ways = board.emptyNeighbours(beside);
      if (ways > 2) continue;
      const isOwn = isEnclosed(board, beside, position.turn, ways);
      sink.add(MOVE.pockets + 4 * size + 2 * (ways - 1) + (isOwn ? 0 : 1), 1);
    }
    const across = Math.min(grid.xOf(corner), grid.width - width - grid.xOf(corner), 3);
    const up = Math.min(grid.yOf(corner), grid.height - height - grid.yOf(corner), 3);
    const line = 4 * Math.min(across, up) + Math.max(across, up);
    sink.add(MOVE.line + 16 * size + line, 1 - this.fullness);
    if (position.lastMove > PASS) {
      const steps = grid.distance(corners[position.lastMove], corner);
      sink.add(MOVE.fromLast + Math.min(steps >> 1, 5), 1);
    }
  }
}
