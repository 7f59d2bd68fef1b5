import { html, type TemplateResult } from 'lit';
import { hasRanks } from '../../engine/ranks.js';
import type { GameName } from '../../games/registry.js';
import { JANKEN_WORDS } from '../../ui/index.js';
import { APP_GAMES } from '../games/index.js';
import { playerWords } from '../players/words.js';
import { boardWords, language } from '../shell/appearance.js';
import { choiceField, optionsOf, selectField, switchField, type Option } from '../shell/fields.js';
import { allPlayers, currentPlayer } from '../storage/players.js';
import { words } from '../words/words.js';
import { BoardSheet, type SheetContent } from './board-sheet.js';
import { choicesFor, rememberChoices, rivalOf, type Choices } from './choices.js';
import { clockFields } from './clock-fields.js';
import { fairGame, fairGameField, kyuOfComputer, ownRankField } from './fair-game.js';
import { levelField } from './level-field.js';
import { startGame } from './start.js';

/** The options of a new game. */
export class NewGameSheet extends BoardSheet {
  private choices: Choices;

  constructor(private readonly game: GameName) {
    const choices = choicesFor(game);
    super({ options: choices.options, swap: choices.swap });
    this.choices = choices;
  }

  private change(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.requestUpdate();
  }

  protected content(): SheetContent {
    const { sheet } = words();
    const { clock, strict } = this.choices;
    return {
      title: sheet.title(boardWords().games[this.game].name),
      submit: sheet.start,
      before: this.opponentFields(),
      after: html`${this.rankFields()} ${this.colorField()}`,
      more: html`${clockFields(clock, (to) => this.change({ clock: to }))}
      ${choiceField({
        label: sheet.mode,
        value: strict ? 'strict' : 'practice',
        options: optionsOf(sheet.modes),
        help: strict ? sheet.strictHelp : sheet.practiceHelp,
        change: (mode) => this.change({ strict: mode === 'strict' }),
      })}`,
    };
  }

  protected submit(): void {
    const { options, swap = false } = this.board;
    const choices = {
      ...this.choices,
      options,
      swap: swap && !this.hasHeadStart,
      color: this.color,
    };
    rememberChoices(choices);
    startGame(choices);
  }

  private opponentFields(): TemplateResult {
    const { sheet } = words();
    const { opponent, level, matchMe } = this.choices;
    const strength = html`${levelField(level, this.board.options, (to) => this.change({ level: to }))}
    ${switchField({
      label: sheet.matchMe,
      help: sheet.matchMeHelp,
      value: matchMe,
      change: (to) => this.change({ matchMe: to }),
    })}`;
    return html`${choiceField({
      label: sheet.opponent,
      value: opponent,
      options: optionsOf(sheet.opponents),
      change: (to) => this.change({ opponent: to }),
    })}
    ${opponent === 'computer' ? strength : ''} ${opponent === 'here' ? this.rivalField() : ''}`;
  }

  private rankFields(): TemplateResult | null {
    const { opponent, level, ownKyu } = this.choices;
    const { options } = this.board;
    const kyu = kyuOfComputer(level, options);
    if (opponent !== 'computer' || kyu === undefined || !hasRanks(options)) return null;
    const ownRank = ownRankField(ownKyu, (to) => this.change({ ownKyu: to }));
    if (ownKyu === undefined) return ownRank;
    const fair = fairGame(ownKyu, kyu, options);
    const { handicap, color = this.color } = fair;
    const isInUse =
      handicap === (options.handicap ?? 0) && color === this.color && options.komi === undefined;
    return html`${ownRank}
    ${fairGameField(fair, isInUse, () => {
      const fairOptions = { ...options, handicap, komi: undefined };
      this.board = { ...this.board, options: fairOptions, wantedHandicap: handicap };
      this.change({ color });
    })}`;
  }

  private rivalField(): TemplateResult | null {
    const others = allPlayers().filter((player) => player !== currentPlayer());
    if (others.length === 0) return null;
    const { against, guest } = playerWords();
    return selectField({
      label: against,
      value: rivalOf(this.choices)?.id,
      options: [
        { value: undefined, label: guest },
        ...others.map(({ id, name }) => ({ value: id, label: name })),
      ],
      change: (rival) => this.change({ rival }),
    });
  }

  private get hasHeadStart(): boolean {
    return APP_GAMES[this.game].headStart(this.board.options) > 0;
  }

  /** A head start is Black's, so who has it cannot be left to chance. */
  private get color(): Choices['color'] {
    const { color } = this.choices;
    return this.hasHeadStart && color !== 'white' ? 'black' : color;
  }

  private colorField(): TemplateResult {
    const { color } = boardWords();
    const byChance: Option<Choices['color']> =
      APP_GAMES[this.game].byChance === 'janken'
        ? { value: 'janken', label: JANKEN_WORDS[language()].title }
        : { value: 'random', label: words().sheet.random };
    return choiceField({
      label: words().sheet.color,
      value: this.color,
      options: [...optionsOf(color), ...(this.hasHeadStart ? [] : [byChance])],
      change: (to) => this.change({ color: to }),
    });
  }
}

customElements.define('kokyu-new-game', NewGameSheet);
