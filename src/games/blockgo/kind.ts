import { BLACK, colorOf, COLORS, EMPTY, sideOf, WHITE, type Color } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import { badSetup } from '../../core/options.js';
import type { Piece, ScenePiece } from '../../core/scene.js';
import { groupPieces } from '../grid/groups.js';
import type { GameKind } from '../kind.js';
import { fillBlockGoOptions, type FilledBlockGoOptions } from './options.js';
import type { Placements } from './placements.js';
import { BlockGoPosition } from './position.js';

const EXPLANATIONS: Partial<Record<IllegalReason, string>> = {
  occupied: 'blocks cannot overlap',
  suicide: 'it is boo, as the block would have no breathing point',
  ko: 'it would bring back an earlier board',
  'must-play': 'a player may pass only when no block can be placed',
  'game-over': 'the game has ended',
};

function explain(position: BlockGoPosition, reason: IllegalReason): string {
  const { options, placements, layout, turn } = position;
  if (reason === 'no-block') {
    const left = options.blocks.filter((_, pile) => layout.blocksLeft(turn, pile) > 0);
    const shapes = left.map(({ shape }) => shape.join('×')).join(', ');
    return shapes ? `the case holds only ${shapes}` : 'the case is empty';
  }
  return (
    EXPLANATIONS[reason] ??
    `a block is written as its square (E5) or its lower left and upper right squares (C3-E4), from ${placements.grid.extent} with no column I`
  );
}

function laySetupBlock(position: BlockGoPosition, block: string, color: Color): number {
  position.turn = sideOf(color);
  const move = position.placements.parse(block);
  const reason = typeof move === 'number' ? position.whyIllegal(move) : move;
  // Breathing is judged once every block is down.
  if (typeof move !== 'number' || (reason !== null && reason !== 'suicide')) {
    throw badSetup(color, block, `cannot be placed: ${explain(position, reason ?? 'no-block')}`);
  }
  position.layout.lay(move, position.turn);
  return move;
}

function start(options: FilledBlockGoOptions): BlockGoPosition {
  const position = new BlockGoPosition(options);
  const laid = COLORS.flatMap((color) =>
    options.setup[color].map((block) => ({ color, move: laySetupBlock(position, block, color) })),
  );
  for (const { color, move } of laid) {
    if (position.layout.board.libertyCount(position.placements.corners[move]) > 0) continue;
    throw badSetup(
      color,
      position.formatMove(move),
      'has no breathing point; each group needs one',
    );
  }
  position.turn = sideOf(options.setup.turn);
  position.rememberBoard();
  return position;
}

function blockOf(placements: Placements, move: number, side: number): Piece {
  const { width, height } = placements.orientationOf[move];
  const place = placements.grid.placeOf(placements.corners[move]);
  return { ...place, name: placements.names[move], color: colorOf(side), width, height };
}

function blocks({ placements, layout, lastMove }: BlockGoPosition): ScenePiece[] {
  const { board, blockAt } = layout;
  const corners = placements.grid.points.filter(
    (square) => board.cells[square] !== EMPTY && placements.corners[blockAt[square]] === square,
  );
  return Array.from(corners, (corner) => ({
    ...blockOf(placements, blockAt[corner], board.cells[corner]),
    last: blockAt[corner] === lastMove,
  }));
}

export const BLOCKGO: GameKind<FilledBlockGoOptions, BlockGoPosition> = {
  title: 'BlockGo',
  fillOptions: fillBlockGoOptions,
  start,
  score: ({ layout, options }) => ({
    black: layout.pointsLeft(BLACK) + options.komi,
    white: layout.pointsLeft(WHITE),
  }),
  endReason: (position) =>
    position.hasEmptyCase(BLACK) === position.hasEmptyCase(WHITE) ? 'score' : 'empty-case',
  explain,
  forceable: ['ko', 'must-play'],

  surface: ({ placements: { grid } }) => ({
    kind: 'squares',
    columns: grid.columns,
    rows: grid.rows,
    stars: [],
  }),
  pieces: blocks,
  groups: (position) => groupPieces(position.layout.board, blocks(position)),
  links: () => [],
  marks: () => [],
  pieceFor: ({ placements, turn }, move) => blockOf(placements, move, turn),
};
