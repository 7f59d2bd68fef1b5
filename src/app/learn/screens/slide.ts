import { html, svg, type TemplateResult } from 'lit';
import { layoutOf, pointOf } from '../../../board/svg/layout.js';
import { viewBoxOf } from '../../../board/svg/markup.js';
import { PALETTES } from '../../../board/svg/palette.js';
import { CELL } from '../../../board/svg/shapes.js';
import type { Scene } from '../../../core/scene.js';
import { sceneOf } from '../../../games/position-view.js';
import type { Game } from '../../../games/registry.js';
import { preferences } from '../../shell/appearance.js';

/** A Go position as it would look in BlockGo. */
export function asSquares(scene: Scene): Scene {
  return { ...scene, surface: { ...scene.surface, kind: 'squares', stars: [] } };
}

/**
 * Lies over the real Go board: the lines slide by half a square, the blocks turn round, and it
 * fades away. learn.css moves it.
 */
export function slidingLines(game: Game): TemplateResult {
  const scene = sceneOf(game);
  const { theme, coordinates } = preferences();
  const palette = PALETTES[theme];
  const layout = layoutOf(scene, coordinates);
  const { left, top, width, height } = layout.field;
  const lines = scene.surface.columns.map((_, index) => {
    const offset = index * CELL;
    return `M${left + offset} ${top}v${height}M${left} ${top + offset}h${width}`;
  });
  const pieces = scene.pieces.map((piece) => {
    const { x, y } = pointOf(layout, piece);
    return svg`<rect class="piece" x=${x - 47} y=${y - 47} width="94" height="94"
      fill=${palette[piece.color]} stroke=${palette.rim} stroke-width="2" />`;
  });
  return html`<svg slot="stage" class="slide" viewBox=${viewBoxOf(layout.box)} aria-hidden="true">
    <rect
      x=${left - 12}
      y=${top - 12}
      width=${width + 24}
      height=${height + 24}
      fill=${palette.wood}
    />
    <g fill="none" stroke=${palette.line} stroke-width="2.5">
      <path class="lines" d=${lines.join('')} />
      <path class="spare" d="M${left + width} ${top}v${height}h${-width}" />
    </g>
    ${pieces}
  </svg>`;
}
