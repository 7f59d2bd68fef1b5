import { html, type TemplateResult } from 'lit';
import { otherColor, type Color } from '../../core/color.js';
import type { Level } from '../../engine/types.js';
import type { Game } from '../../games/registry.js';
import { choicesFor } from '../new-game/choices.js';
import { levelField } from '../new-game/level-field.js';
import { openNewGame, playerHere } from '../new-game/start.js';
import { boardWords } from '../shell/appearance.js';
import { DialogElement, dialogView } from '../shell/dialog.js';
import { choiceField, optionsOf } from '../shell/fields.js';
import { currentPlayer } from '../storage/players.js';
import { words } from '../words/words.js';
import { reviewWords } from './words/words.js';

/** Asks for a colour and a level, and plays `game` on against the computer. */
export class PlayOnDialog extends DialogElement {
  private color: Color;
  private level: Level;

  constructor(private readonly game: Game) {
    super();
    this.color = game.turn;
    this.level = choicesFor(game.options.game).level;
  }

  protected override render(): TemplateResult {
    const set = (change: { color?: Color; level?: Level }): void => {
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
        ${levelField(this.level, this.game.options, (level) => set({ level }))}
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
      {
        settings,
        players: [playerHere(currentPlayer()), { kind: 'computer', level }],
        matchMe: false,
      },
      actions,
    );
  };
}

customElements.define('kokyu-play-on', PlayOnDialog);
