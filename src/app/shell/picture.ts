import { html, type TemplateResult } from 'lit';
import { renderDiagram } from '../../board/svg/diagram.js';
import { BoardView } from '../../board/view.js';
import type { Scene } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import { createGame, type Game, type GameName } from '../../games/registry.js';
import { playAll } from '../../games/restore.js';
import { nameBoard } from '../../ui/index.js';
import { APP_GAMES } from '../games/index.js';
import { words } from '../words/words.js';
import { boardWords, preferences } from './appearance.js';

export interface PictureContent {
  readonly scene: Scene;
  readonly label: string;
  /** Shows the user's choice of view and coordinates, which a thumbnail has no room for. */
  readonly asInPlay?: boolean;
  /** A caption names its points, so it always has coordinates. */
  readonly isCaptioned?: boolean;
}

/** A real board that is only looked at. */
class BoardPicture extends HTMLElement {
  private board?: BoardView;
  private shown?: PictureContent;

  set content(content: PictureContent) {
    this.shown = content;
    this.draw();
  }

  connectedCallback(): void {
    this.board = new BoardView();
    this.append(this.board.element);
    this.draw();
  }

  disconnectedCallback(): void {
    this.board?.destroy();
    this.board = undefined;
  }

  private draw(): void {
    if (!this.shown) return;
    const { scene, label, asInPlay = false, isCaptioned = false } = this.shown;
    const { view, theme, coordinates } = preferences();
    this.board?.update(
      { ...scene, surface: boardWords().coordinates(scene.surface) },
      {
        view: asInPlay ? view : '2d',
        theme,
        coordinates: isCaptioned || (asInPlay && coordinates),
        reducedMotion: true,
        interactive: false,
        label,
        nameCell: () => '',
      },
    );
  }
}

customElements.define('kokyu-picture', BoardPicture);

export function picture(content: PictureContent): TemplateResult {
  return html`<kokyu-picture .content=${content}></kokyu-picture>`;
}

/** A game's position, with the sentence that stands for it. The game must not change afterwards. */
export function gamePicture(
  game: Game,
  how: Pick<PictureContent, 'asInPlay' | 'isCaptioned'> = {},
): TemplateResult {
  const view = PositionView.of(game.position);
  const [black, white] = [game.pieces('black').length, game.pieces('white').length];
  const label = words().picture(nameBoard(boardWords(), view), black, white);
  return picture({ scene: { ...view.scene, structure: 'none' }, label, ...how });
}

const samples = new Map<GameName, Game>();

/** A glimpse of a game, for its card. */
export function samplePicture(name: GameName, asInPlay = false): TemplateResult {
  const { options, moves } = APP_GAMES[name].sample;
  const game = samples.get(name) ?? createGame(options);
  if (!samples.has(name)) playAll(game, moves.split(' '));
  samples.set(name, game);
  return gamePicture(game, { asInPlay });
}

/** In black and white, for paper. */
export function printedDiagram(scene: Scene, name: string): TemplateResult {
  const surface = boardWords().coordinates(scene.surface);
  const svg = renderDiagram({ ...scene, surface }, { flat: true });
  return html`<img alt=${name} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}
