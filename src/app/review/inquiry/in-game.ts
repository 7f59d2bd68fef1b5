import { html } from 'lit';
import { transcriptOf } from '../../../games/transcript.js';
import type { LiveGame } from '../../../play/live-game.js';
import { say, type Content } from '../../../ui/index.js';
import { preferences } from '../../shell/appearance.js';
import { Inquirer } from './inquirer.js';

/** Asks about a game while it is played in Practice, and answers in its status line. */
export class GameInquirer extends Inquirer {
  constructor(game: () => LiveGame | undefined, onChange: () => void) {
    super({
      onChange,
      transcript() {
        const live = game();
        const mayAsk = live?.mayHelp && live.phase === 'playing' && preferences().hints;
        return mayAsk ? transcriptOf(live.game) : undefined;
      },
    });
  }

  override over(content: Content): Content {
    const { current } = this;
    const inquiring = super.over(content);
    if (!current) return inquiring;
    return {
      ...inquiring,
      frame(board) {
        const frame = inquiring.frame(board);
        const status = html`<p class="headline"><b>${say(board.state, current.text)}</b></p>
          <p class="unseen">${current.spoken}</p>`;
        return board.state.interaction.question ? frame : { ...frame, status };
      },
    };
  }
}
