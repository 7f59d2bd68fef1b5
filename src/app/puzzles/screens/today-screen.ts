import { html } from 'lit';
import type { GameName } from '../../../games/registry.js';
import type { Series } from '../problem.js';
import { drawUpToday, today } from '../today.js';
import { puzzleWords } from '../current-words.js';
import { SeriesScreen } from './series-screen.js';

/** The day's ten problems. They are one player's, so there is no switching here. */
export class TodayScreen extends SeriesScreen {
  constructor(
    series: Series,
    private readonly game: GameName,
  ) {
    super(series, `#/puzzles/${game}`);
  }

  protected override notices(): unknown {
    return html`<p>${this.say(puzzleWords().today[this.next < 0 ? 'finished' : 'about'])}</p>`;
  }

  protected override moreButtons(): unknown {
    const more = async (): Promise<void> => {
      await drawUpToday(this.game);
      this.series = await today(this.game);
      this.requestUpdate();
    };
    return this.next < 0
      ? html`<button class="button filled" @click=${more}>${puzzleWords().today.more}</button>`
      : '';
  }
}

customElements.define('kokyu-today', TodayScreen);
