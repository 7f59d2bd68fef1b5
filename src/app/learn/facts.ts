// The answers to a lesson's questions. They come from the rules, never from the lesson.
import type { Color } from '../../core/color.js';
import { winnerByLead } from '../../core/position.js';
import { placeName, placeRows, type Place } from '../../core/scene.js';
import type { BlockGoGame } from '../../games/blockgo/game.js';
import type { GoGame } from '../../games/go/game.js';
import type { PlacedGroup } from '../../games/kind.js';
import { PositionView } from '../../games/position-view.js';
import { createGame, type Game } from '../../games/registry.js';
import { listOf } from '../../puzzles/puzzle.js';
import type { Board, Question, Sought } from './lesson.js';

export function gameOn({ options, moves }: Board): Game {
  const game = createGame(options);
  for (const move of listOf(moves)) game.play(move);
  return game;
}

export function boardOf({ options, moves }: Game): Board {
  return { options, moves: moves.join(' ') };
}

export function gameAfter(game: Game, move: string): Game {
  const after = game.clone();
  after.play(move);
  return after;
}

/** `C3`, or in Margo `D4@1`. */
export function placesNamed({ position }: Game, names: readonly string[]): Place[] {
  const { columns, rows } = PositionView.of(position).scene.surface;
  return names.map((name) => {
    const [point, level = 0] = name.split('@');
    return { x: columns.indexOf(point[0]), y: rows.indexOf(point.slice(1)), z: Number(level) };
  });
}

export function groupOf({ position }: Game, piece: string): PlacedGroup | undefined {
  return PositionView.of(position).groups.find(({ pieces }) =>
    pieces.some(({ name }) => name === piece),
  );
}

export function territoryOf(board: Board, color: Color): Place[] {
  const game = gameOn(board) as GoGame;
  return placesNamed(game, game.count({ dead: listOf(board.dead) })[color].territory);
}

export function placesSought(board: Board, sought: Sought): readonly Place[] {
  const game = gameOn(board);
  const { pieces, surface } = PositionView.of(game.position).scene;
  switch (sought.what) {
    case 'liberties':
      return groupOf(game, sought.of)?.liberties ?? [];
    case 'group':
      return groupOf(game, sought.of)?.pieces ?? [];
    case 'territory':
      return territoryOf(board, sought.of);
    case 'barred':
      return placeRows(surface, 0)
        .flat()
        .filter((place) => game.whyIllegal(placeName(surface, place)) === 'suicide');
    case 'dead-ends':
      return placesNamed(game, (game as BlockGoGame).deadEnds());
    case 'zombies':
      return pieces.filter(({ zombie }) => zombie);
  }
}

export type Choice = Color | number;

export function choicesOf(question: Question): readonly Choice[] {
  return question.ask === 'winner' ? ['black', 'white'] : question.choices;
}

export function rightChoice(board: Board, question: Question): Choice | null {
  const game = gameOn(board);
  const dead = listOf(board.dead);
  if (question.ask === 'winner') {
    if (dead.length === 0) return winnerByLead(game.position.lead());
    const { black, white } = (game as GoGame).score({ dead });
    return winnerByLead(black - white);
  }
  if (question.ask === 'case') {
    const piles = (game as BlockGoGame).blocksLeft(question.of);
    return piles.reduce((sum, { shape, count }) => sum + shape[0] * shape[1] * count, 0);
  }
  return (game as GoGame).count({ dead, counting: question.ask })[question.of].total;
}
