import type { Position } from '../core/position.js';
import type { Scene } from '../core/scene.js';
import { kindOf, type Game } from './registry.js';

export function sceneOfPosition(position: Position): Scene {
  const kind = kindOf(position);
  return {
    surface: kind.surface(position),
    pieces: kind.pieces(position),
    links: kind.links(position),
    marks: kind.marks(position),
  };
}

export function sceneOf(game: Game): Scene {
  return sceneOfPosition(game.position);
}
