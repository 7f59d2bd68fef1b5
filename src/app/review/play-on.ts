import { html, type TemplateResult } from 'lit';
import { COLORS, otherColor, type Color } from '../../core/color.js';
import { OptionError } from '../../core/errors.js';
import { GoPosition } from '../../games/go/position.js';
import { createGame, type Game, type GameOptions } from '../../games/registry.js';
import type { Cursor } from '../../records/edit/cursor.js';
import { RecordError } from '../../records/errors.js';
import { gameAt } from '../../records/games.js';
import type { RecordNode } from '../../records/tree.js';
import { recordPosition } from '../../ui/index.js';
import { choicesFor } from '../new-game/choices.js';
import { levelField } from '../new-game/level-field.js';
import { openNewGame } from '../new-game/start.js';
import { boardWords } from '../shell/appearance.js';
import { DialogElement, dialogView } from '../shell/dialog.js';
import { choiceField, optionsOf } from '../shell/fields.js';
import { words } from '../words/words.js';
import { reviewWords } from './words/words.js';

/** A game that starts with the pieces as they stand. Go's prisoners so far go into its komi. */
function gameSetUpAs(cursor: Cursor): Game | undefined {
  const { position, options } = recordPosition(cursor);
  const { pieces } = cursor.stop.scene;
  const [black, white] = COLORS.map((color) =>
    pieces.filter((piece) => piece.color === color).map(({ name }) => name),
  );
  const setup = { black, white, turn: cursor.stop.turn };
  const countsPrisoners = position instanceof GoPosition && position.rules.counting === 'territory';
  const komi = countsPrisoners && {
    komi: position.komi + position.whitePrisoners - position.blackPrisoners,
  };
  try {
    return options && createGame({ ...options, ...komi, setup } as GameOptions);
  } catch (error) {
    if (error instanceof OptionError) return undefined;
    throw error;
  }
}

/** The game up to the cursor, with its moves if the rules allow them all. Absent if it is over. */
export function gameToPlayOn(cursor: Cursor): Game | undefined {
  const { path, record } = cursor;
  // Where Go ended in passes, play goes on from before them.
  const isPass = (node: RecordNode): boolean => cursor.nameMove(node)?.move === 'pass';
  const isEnded = cursor.stop.position.game === 'go' && path.slice(-2).every(isPass);
  let game;
  try {
    game = gameAt(record, isEnded ? path.slice(0, -2) : path);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
  }
  if (game?.turn !== cursor.stop.turn && game?.phase !== 'finished') game = gameSetUpAs(cursor);
  return game?.phase === 'playing' ? game : undefined;
}

/** Asks for a colour and a level, and plays `game` on against the computer. */
export class PlayOnDialog extends DialogElement {
  private color: Color;
  private level: number;

  constructor(private readonly game: Game) {
    super();
    this.color = game.turn;
    this.level = choicesFor(game.options.game).level;
  }

  protected override render(): TemplateResult {
    const set = (change: { color?: Color; level?: number }): void => {
      Object.assign(this, change);
      this.requestUpdate();
    };
    return dialogView(
      reviewWords().playOn.title,
      html`${choiceField({
          label: words().sheet.color,
          value: this.color,
          options: optionsOf(boardWords().color),
          change: (color) => set({ color }),
        })}
        ${levelField(this.level, (level) => set({ level }))}
        <button class="button filled" @click=${this.start}>${words().sheet.start}</button>`,
    );
  }

  private readonly start = (): void => {
    const { game, color, level } = this;
    const [first, at] = [game.options.setup.turn, Date.now()];
    const actions = game.moves.map((move, ply) => {
      const mover = ply % 2 === 0 ? first : otherColor(first);
      return { type: 'move', move, seat: mover === color ? 0 : 1, at } as const;
    });
    const blackSeat = color === 'black' ? 0 : 1;
    const settings = {
      options: game.options,
      blackSeat,
      clock: null,
      swap: false,
      strict: false,
    } as const;
    openNewGame(
      { settings, players: [{ kind: 'here' }, { kind: 'computer', level }], matchMe: false },
      actions,
    );
  };
}

customElements.define('kokyu-play-on', PlayOnDialog);
