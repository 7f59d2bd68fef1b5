import { createGame, type GameName } from '../../../games/registry.js';
import { recordFromGame } from '../../../records/games.js';
import { BoardSheet, type SheetContent } from '../../new-game/board-sheet.js';
import { choicesFor } from '../../new-game/choices.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import { openRecord } from './opening.js';

/** The options of a record that starts from nothing. */
export class EmptyBoardSheet extends BoardSheet {
  constructor(game: GameName) {
    super({ options: choicesFor(game).options });
  }

  protected content(): SheetContent {
    const own = reviewWords().open;
    return {
      title: own.emptyBoard(boardWords().games[this.board.options.game].name),
      submit: own.openPasted,
    };
  }

  protected submit(): void {
    void openRecord(recordFromGame(createGame(this.board.options)));
  }
}

customElements.define('kokyu-empty-board', EmptyBoardSheet);
