import type { Mark, Scene, ScenePiece } from '../../core/scene.js';
import { sceneOf } from '../../games/position-view.js';
import { createGame } from '../../games/registry.js';
import { marksAt } from '../../ui/index.js';
import type { KeyLine } from './app-game.js';

/** A 3×3 board with these balls, of which those in `looks` are drawn so. */
function board(
  white: string,
  black: string,
  looks: Readonly<Record<string, Partial<ScenePiece>>> = {},
  marks: readonly Mark[] = [],
): Scene {
  const balls = (names: string): string[] =>
    names.split(' ').map((name) => (name.includes('@') ? name : `${name}@0`));
  const setup = { white: balls(white), black: balls(black) };
  const scene = sceneOf(createGame({ game: 'margo', size: 3, setup }));
  const pieces = scene.pieces.map((ball) => ({ ...ball, ...looks[ball.name.split('@')[0]] }));
  return { ...scene, pieces, marks, structure: 'cuts' };
}

const CHOSEN = { emphasis: 'chosen' } as const;

export function margoKey(): KeyLine[] {
  const freedoms = [
    { x: 0, y: 4, z: 0 },
    { x: 2, y: 4, z: 0 },
    { x: 4, y: 2, z: 0 },
  ];
  return [
    {
      scene: board('C3', 'A1', { C3: { last: true } }),
      text: { en: 'A ring marks the last move.', ja: '輪は最後の手です。' },
    },
    {
      scene: board('A1 C1', 'A3 C3', {}, marksAt('platform', [{ x: 1, y: 1, z: 1 }])),
      text: {
        en: 'A small gold ring is a platform: a ball can go on top.',
        ja: '小さな金の輪は台です。上に玉を置けます。',
      },
    },
    {
      scene: board('A1 C1 B2@1', 'A3 C3'),
      text: {
        en: 'A digit is a ball’s level. The board is level 0.',
        ja: '数字は玉の段です。盤の上は0段です。',
      },
    },
    {
      scene: board('A3 C3', 'C1 A1 E1', { A3: CHOSEN, C3: CHOSEN }, marksAt('liberty', freedoms)),
      text: {
        en: 'Touch a ball to see its group in blue. Bars join its balls, and dots are its freedoms.',
        ja: '玉にふれると、つながった玉が青くなります。棒はつながり、点は呼吸点です。',
      },
    },
    {
      scene: board('C1 C3', 'A1 A3 E1 E3 B2@1 D2@1', { C1: { zombie: false } }),
      text: {
        en: 'A thick bar is an overpass. It cuts the broken bar beneath it.',
        ja: '太い棒は橋です。下の切れた棒は切断されています。',
      },
    },
    {
      scene: board('A1', 'A3 C1 C3 B2@1', {
        A1: { zombie: true },
        B2: { emphasis: 'cause' },
      }),
      text: {
        en: 'A matt ball with a dashed ring is a zombie: captured, but pinned. The balls that pin it light up in red.',
        ja: 'つやがなく点線のある玉はゾンビです。取られても、赤く光る上の玉に押さえられて残ります。',
      },
    },
    {
      scene: board('A1', 'A3', { A1: { atari: true } }),
      text: {
        en: 'A notched edge warns of a group with one freedom left.',
        ja: 'ぎざぎざの縁は、呼吸点があと一つの玉です。',
      },
    },
  ];
}
