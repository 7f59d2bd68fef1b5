import { expect } from 'vitest';
import { gameOn, placesSought, rightChoice } from '../../src/app/learn/facts.js';
import { solutionOf } from '../../src/app/learn/task-checks.js';
import { placeName } from '../../src/core/scene.js';
import { sceneOf } from '../../src/games/position-view.js';
import { PuzzleSolver } from '../../src/puzzles/solver.js';
import { button, cell, stateOf, textOf } from '../support/app.js';

export const teacher = (page) => page.locator('.teacher');

export async function tapCell(page, point) {
  const { x, y, width, height } = await cell(page, point).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Shows the ghost of a move, as a finger would: from the case, turned if need be, then the board. */
async function aim(page, game, move) {
  const { surface } = sceneOf(game);
  const { x, y, z, width, height } = game.kind.pieceFor(
    game.position,
    game.position.parseMove(move),
  );
  if (surface.kind !== 'squares') return tapCell(page, z ? `${move}@${z}` : move);
  await page.locator(`[data-case=black] [data-squares="${width * height}"]`).tap();
  const corner = (dx, dy) =>
    cell(page, placeName(surface, { x: x + dx, y: y + dy, z })).boundingBox();
  if (width < height) await button(page, 'Turn').tap();
  const [low, high] = [await corner(0, 0), await corner(width - 1, height - 1)];
  await page.touchscreen.tap((low.x + high.x + low.width) / 2, (low.y + high.y + low.height) / 2);
}

async function playMoves(page, game, line) {
  const before = game.moves.length;
  for (const [ply, move] of line.entries()) {
    if (ply % 2 === 0) {
      if (move !== 'pass') await aim(page, game, move);
      await button(page, move === 'pass' ? 'Pass' : 'Place').tap();
    }
    game.play(move);
    await expect.poll(async () => (await stateOf(page)).moves[before + ply]).toBe(move);
  }
}

/** Does what a step asks, by touch alone, on an English page. */
export async function doStep(page, { board, task, say, done }) {
  await expect.poll(() => textOf(teacher(page))).toBe(say.en);
  const game = gameOn(board);
  const { surface } = sceneOf(game);
  const press = (name) => button(page, name).tap();
  if (task.kind === 'solve')
    await playMoves(page, game, await solutionOf(task, game, new PuzzleSolver()));
  if (task.kind === 'play')
    await playMoves(
      page,
      game,
      task.line ? [task.example] : await solutionOf(task, game, new PuzzleSolver()),
    );
  if (task.kind === 'refuse')
    await (task.example === 'pass' ? press('Pass') : aim(page, game, task.example));
  if (task.kind === 'choose')
    await press(new RegExp(`^\\s*${rightChoice(board, task.question)}\\s*$`, 'i'));
  if (task.kind === 'do-over') await press('Take it back');
  if (task.kind === 'swap') await press('Swap colours');
  if (task.kind === 'slide') await press('Slide the lines');
  while (task.kind === 'janken' && (await button(page, 'Rock').isVisible())) await press('Rock');
  for (const place of task.kind === 'find' ? placesSought(board, task.sought) : []) {
    await tapCell(page, placeName(surface, place) + (place.z ? `@${place.z}` : ''));
  }
  await expect.poll(() => textOf(teacher(page))).toBe(done.en);
}
