// What a Go network is shown. The layout is KataGo's, and ours reads the cheaper part of it, so
// one encoder serves both. Everything is as the player to move sees it.
import { BLACK, EMPTY, WHITE } from '../../../core/color.js';
import { NO_MOVE, PASS } from '../../../core/position.js';
import type { GoPosition } from '../../../games/go/position.js';
import { handicapCompensation } from '../../../games/go/rule-sets.js';
import { GridBoard } from '../../../games/grid/board.js';
import type { Grid } from '../../../games/grid/grid.js';
import { takeBack } from './earlier-boards.js';
import { koAfter, LadderReader } from './ladders.js';
import { safeArea } from '../safe-area.js';

/** Planes that count (liberties, moves ago) begin here. */
const PLANE = {
  onBoard: 0,
  own: 1,
  enemy: 2,
  liberties: 3,
  ko: 6,
  recentMove: 9,
  caught: 14,
  startsLadder: 17,
  ownArea: 18,
  enemyArea: 19,
} as const;

const FACT = {
  recentPass: 0,
  komi: 5,
  superko: 6,
  superkoKind: 7,
  groupSuicide: 8,
  territory: 9,
  noPointsInSeki: 10,
  passEndsPlay: 14,
  komiParity: 18,
} as const;

const MOVES_SHOWN = 5;
/** In points. Also how far past the board's area a komi is still told apart. */
const KOMI_UNIT = 20;

export class GoFeatures {
  /** A bit for each plane, indexed by the points of the grid. */
  readonly planes: Int32Array;
  private readonly ladders: LadderReader;
  private readonly earlier: GridBoard[];

  /** With `planeCount` too low for the areas, the costly ladders of earlier boards are left out too. */
  constructor(
    readonly grid: Grid,
    private readonly planeCount: number,
  ) {
    this.planes = new Int32Array(grid.cellCount);
    this.ladders = new LadderReader(grid);
    this.earlier = [0, 1, 2].map(() => new GridBoard(grid));
  }

  encode(position: GoPosition, facts: Float32Array, withHistory: boolean): void {
    const { board, koPoint, turn } = position;
    // Where dead stones are agreed, a pass must not look like an order to count them as alive.
    const friendlyPass = position.rules.counting === 'area' && position.rules.deadStones;
    const showsHistory = withHistory && position.passes < (friendlyPass ? 1 : 2);
    facts.fill(0);
    facts[FACT.passEndsPlay] = Number(showsHistory && position.passes === 1);
    encodeRules(position, facts);
    this.encodeStones(position);
    const movesShown = showsHistory ? this.encodeMoves(position, facts) : 0;
    this.ladders.mark(
      board,
      koPoint,
      this.planes,
      1 << PLANE.caught,
      turn,
      1 << PLANE.startsLadder,
    );
    if (this.planeCount <= PLANE.ownArea) return;
    this.encodeEarlierLadders(position, movesShown);
    if (position.rules.counting === 'area') this.encodeAreas(position);
  }

  private encodeStones(position: GoPosition): void {
    const { board, turn } = position;
    const { points } = this.grid;
    for (let index = 0; index < points.length; index++) {
      const point = points[index];
      let bits = 1 << PLANE.onBoard;
      if (board.cells[point] === EMPTY) {
        if (position.whyIllegal(point) === 'ko') bits |= 1 << PLANE.ko;
      } else {
        const liberties = board.libertyCount(point);
        bits |= 1 << (board.cells[point] === turn ? PLANE.own : PLANE.enemy);
        if (liberties >= 1 && liberties <= 3) bits |= 1 << (PLANE.liberties + liberties - 1);
      }
      this.planes[point] = bits;
    }
  }

  /** Returns how many there were. */
  private encodeMoves(position: GoPosition, facts: Float32Array): number {
    for (let shown = 0; shown < MOVES_SHOWN; shown++) {
      const move = position.moveAgo(shown + 1);
      if (move === NO_MOVE) return shown;
      if (move === PASS) facts[FACT.recentPass + shown] = 1;
      else this.planes[move] |= 1 << (PLANE.recentMove + shown);
    }
    return MOVES_SHOWN;
  }

  /** Where there is no earlier board, the oldest one stands in for it. */
  private encodeEarlierLadders(position: GoPosition, movesShown: number): void {
    const boards = [position.board, ...this.earlier];
    for (let turns = 1; turns <= Math.min(movesShown, this.earlier.length); turns++) {
      boards[turns].copyFrom(boards[turns - 1]);
      takeBack(boards[turns], position, turns);
    }
    for (const plane of [1, 2]) {
      const turns = Math.min(plane, movesShown);
      const move = turns < movesShown ? position.moveAgo(turns + 1) : PASS;
      const earlierKo = move === PASS ? 0 : koAfter(boards[turns + 1], boards[turns], move);
      const koPoint = turns === 0 ? position.koPoint : earlierKo;
      this.ladders.mark(boards[turns], koPoint, this.planes, 1 << (PLANE.caught + plane));
    }
  }

  private encodeAreas({ board, rules, turn }: GoPosition): void {
    const owners = safeArea(board, rules.groupSuicide);
    for (const point of this.grid.points) {
      if (owners[point] === EMPTY) continue;
      this.planes[point] |= 1 << (owners[point] === turn ? PLANE.ownArea : PLANE.enemyArea);
    }
  }
}

function encodeRules(position: GoPosition, facts: Float32Array): void {
  const { rules } = position;
  const area = position.grid.points.length;
  const unlimited = position.turn === WHITE ? whiteBonus(position) : -whiteBonus(position);
  const komi = Math.max(-area - KOMI_UNIT, Math.min(area + KOMI_UNIT, unlimited));
  facts[FACT.komi] = komi / KOMI_UNIT;
  facts[FACT.groupSuicide] = Number(rules.groupSuicide);
  // No rule set counts area under simple ko, so our network has never seen that, and errs wildly.
  if (rules.repetition !== 'simple' || rules.counting === 'area') {
    facts[FACT.superko] = 1;
    facts[FACT.superkoKind] = rules.repetition === 'situational' ? -0.5 : 0.5;
  }
  if (rules.counting === 'area') facts[FACT.komiParity] = komiParity(komi, area);
  else facts[FACT.territory] = facts[FACT.noPointsInSeki] = 1;
}

/** What White adds to a count by area. Territory is area with a point off for each stone played. */
function whiteBonus(position: GoPosition): number {
  const { board, rules, komi } = position;
  if (rules.counting === 'area') return komi + handicapCompensation(rules, position.handicap);
  let bonus = komi + position.whitePrisoners - position.blackPrisoners;
  for (let point = 0; point < board.cells.length; point++) {
    bonus += Number(board.cells[point] === BLACK) - Number(board.cells[point] === WHITE);
  }
  return bonus;
}

/** Area scores go in steps of two. This triangular wave rises through each komi that allows a draw. */
function komiParity(komi: number, area: number): number {
  const phase = (((komi + area + 0.5) % 2) + 2) % 2;
  return 0.5 - Math.abs(phase - 1);
}
