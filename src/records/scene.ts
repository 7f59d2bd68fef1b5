import {
  covers,
  markedPlace,
  samePlace,
  type Crop,
  type Mark,
  type Place,
  type Scene,
  type ScenePiece,
} from '../core/scene.js';
import { sceneOfPosition } from '../games/position-view.js';
import { isOnBoard, listPoints, parsePoint, type BoardSize, type Point } from './points.js';
import { positionAt } from './replay.js';
import { mainLine, type GameTree, type Path, type Properties } from './tree.js';

const POINT_MARKS: Readonly<Record<string, Pick<Mark, 'kind' | 'color'>>> = {
  CR: { kind: 'circle' },
  SQ: { kind: 'square' },
  TR: { kind: 'triangle' },
  MA: { kind: 'cross' },
  SL: { kind: 'selected' },
  TB: { kind: 'territory', color: 'black' },
  TW: { kind: 'territory', color: 'white' },
};
const STROKES = { AR: 'arrow', LN: 'line' } as const;

/** In every game a mark names an SGF point, on the grid of the game's notation. */
class MarkedBoard {
  private readonly size: BoardSize;

  constructor(private readonly scene: Scene) {
    this.size = [scene.surface.columns.length, scene.surface.rows.length];
  }

  places(values?: readonly string[]): Place[] {
    return listPoints(values, this.size).flatMap((point) => this.placeOf(point) ?? []);
  }

  place(value: string): Place | undefined {
    const point = parsePoint(value);
    return point && isOnBoard(point, this.size) ? this.placeOf(point) : undefined;
  }

  private placeOf({ column, row }: Point): Place | undefined {
    return markedPlace(this.scene, column, this.size[1] - 1 - row);
  }
}

function pointMarks(board: MarkedBoard, properties: Properties): Mark[] {
  return Object.entries(POINT_MARKS).flatMap(([name, look]) =>
    board.places(properties[name]).map((place) => ({ ...place, ...look })),
  );
}

function labels(board: MarkedBoard, { LB = [] }: Properties): Mark[] {
  const texts = new Map(
    LB.filter((it) => it[2] === ':').map((it) => [it.slice(0, 2), it.slice(3)]),
  );
  return [...texts].flatMap(([point, text]) => {
    const place = board.place(point);
    return place && text ? { ...place, kind: 'label', text } : [];
  });
}

/** More would hide the board, and a drawing would grow without bound. */
const MOST_STROKES = 5000;

function strokes(board: MarkedBoard, properties: Properties): Mark[] {
  return Object.entries(STROKES).flatMap(([name, kind]) =>
    (properties[name] ?? []).slice(0, MOST_STROKES).flatMap((value) => {
      const [from, to] = [board.place(value.slice(0, 2)), board.place(value.slice(3))];
      return from && to && !samePlace(from, to) ? { ...from, kind, to } : [];
    }),
  );
}

/** `VW` and `DD` hold until a later node sets them again. */
function inherited(path: Path, name: string): readonly string[] | undefined {
  return path.findLast((node) => node.properties[name])?.properties[name];
}

function cropTo(places: Place[]): Crop {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    bottom: Math.min(...ys),
    right: Math.max(...xs),
    top: Math.max(...ys),
  };
}

/** Adds the marks, labels, dimming and view of the last node of `path` to its position's scene. */
export function withMarks(scene: Scene, path: Path): Scene {
  const board = new MarkedBoard(scene);
  const { properties } = path[path.length - 1];
  const [dimmed, visible] = ['DD', 'VW'].map((name) => board.places(inherited(path, name)));
  const dead = board.places(properties.DEAD);
  const styled = (piece: ScenePiece): ScenePiece => ({
    ...piece,
    ...(dimmed.some((place) => covers(piece, place)) && { emphasis: 'dimmed' }),
    ...(dead.some((place) => covers(piece, place)) && { dead: true }),
  });
  const marks = [pointMarks, labels, strokes].flatMap((read) => read(board, properties));
  return {
    ...scene,
    pieces: scene.pieces.map(styled),
    marks: [...scene.marks, ...marks],
    ...(visible.length > 0 && { crop: cropTo(visible) }),
  };
}

/** All there is to draw at the end of `path`, by default of the main line. */
export function sceneAt(record: GameTree, path: Path = mainLine(record.root)): Scene {
  return withMarks(sceneOfPosition(positionAt(record, path)), path);
}
