import { html, type TemplateResult } from 'lit';
import { placeName, type Place } from '../../../core/scene.js';
import { sceneOf } from '../../../games/position-view.js';
import {
  announceLastMove,
  answerAboutMoves,
  icon,
  ICONS,
  plainFrame,
  type Content,
} from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { positionView } from '../../shell/board.js';
import { APP_ICONS } from '../../shell/icons.js';
import { BADGES, FreeBoard, TOOLS, type Badge, type Tool, type Use } from '../exercises.js';
import { achieve, forget, hasAchieved } from '../progress.js';
import { LearnScreen, learnWords, lessonSettings, playTheComputer } from './parts.js';

const ERASER = 'M9 19.5h11M14 4.5l6 6-9 9H7.5L4 16a1.5 1.5 0 0 1 0-2zM9 9.5l6 6';
const BADGE_ICONS: Record<Badge, string> = {
  capture: 'M9 9h6v6H9zM12 2.5V6m0 12v3.5M2.5 12H6m12 0h3.5',
  boo: 'M4.5 4.5h15v15h-15zM9 9l6 6m0-6-6 6',
  'dead-end': 'M4.5 4.5h15v15h-15zM4.5 12 12 4.5m-7.5 15 15-15M12 19.5l7.5-7.5',
};

const isWon = (badge: Badge): boolean => hasAchieved(`badge/${badge}`);

export class ExercisesScreen extends LearnScreen {
  protected readonly isForChildren = true;
  private readonly board = new FreeBoard();
  private tool: Tool = 'black';
  private last?: { readonly use: Use; readonly square: string; readonly won: readonly Badge[] };

  protected get heading(): string {
    return learnWords().exercises.title;
  }

  protected override render(): TemplateResult {
    const words = learnWords();
    const game = {
      label: words.playGame,
      icon: ICONS.play,
      filled: true,
      run: () => playTheComputer('blockgo'),
    };
    return positionView(
      this.content(),
      html`${this.header('#/learn/blockgo')}
        <div slot="panel" class="teacher">
          <ul class="badges">
            ${BADGES.map((badge) => this.badgeView(badge))}
          </ul>
          <p role="status" class=${this.last?.won.length ? 'praise' : ''}>
            ${this.say(this.message())}
          </p>
        </div>
        ${TOOLS.map((tool) => this.toolView(tool))} ${BADGES.every(isWon) ? this.action(game) : ''}
        ${this.menuItem(words.exercises.clear, APP_ICONS.trash, () => this.clear())}
        ${this.menuItem(words.exercises.restart, ICONS.undo, () => this.restart())}`,
      lessonSettings(),
    );
  }

  private badgeView(badge: Badge): TemplateResult {
    const { badges, won } = learnWords().exercises;
    return html`<li class="badge ${isWon(badge) ? 'won' : ''}">
      <span class="medal">${icon(isWon(badge) ? ICONS.check : BADGE_ICONS[badge])}</span>
      <span>${this.say(badges[badge])}</span>
      ${isWon(badge) ? html`<span class="unseen">${won}</span>` : ''}
    </li>`;
  }

  private toolView(tool: Tool): TemplateResult {
    const label = tool === 'eraser' ? learnWords().exercises.eraser : boardWords().color[tool];
    return html`<button
      slot="actions"
      class="action tool"
      aria-pressed=${tool === this.tool}
      @click=${() => this.take(tool)}
    >
      ${tool === 'eraser' ? icon(ERASER) : html`<i class="tile ${tool}"></i>`}<span
        >${this.say(label)}</span
      >
    </button>`;
  }

  protected override spoken(): string {
    return this.message();
  }

  private message(): string {
    const { exercises } = learnWords();
    const words = boardWords();
    if (!this.last) return BADGES.every(isWon) ? exercises.allWon : exercises.intro;
    const { use, square, won } = this.last;
    if (won.length > 0) {
      const praise = won.map((badge) => exercises.praise[badge]);
      return words.sentences([...praise, BADGES.every(isWon) ? exercises.allWon : '']);
    }
    if (use === 'erased') return exercises.erased(square);
    if (use === 'nothing') return exercises.nothing;
    if (use !== 'placed') return words.games.blockgo.refusals[use]?.(square) ?? '';
    return announceLastMove(words, this.board.game);
  }

  private take(tool: Tool): void {
    this.tool = tool;
    this.requestUpdate();
  }

  private use(place: Place): void {
    const { board } = this;
    const use = board.use(this.tool, place);
    const won = board.badges.filter((badge) => !isWon(badge));
    for (const badge of won) achieve(`badge/${badge}`);
    this.last = { use, won, square: placeName(sceneOf(board.game).surface, place) };
    this.requestUpdate();
  }

  private clear(): void {
    this.board.clear();
    this.last = undefined;
    this.requestUpdate();
  }

  private restart(): void {
    for (const badge of BADGES) forget(`badge/${badge}`);
    this.clear();
  }

  /** B, W and E take up a tool without leaving the board. */
  private onKey(key: string): boolean {
    const tool = TOOLS.find((name) => name[0] === key.toLowerCase());
    if (tool) this.take(tool);
    return tool !== undefined;
  }

  private content(): Content {
    const { board } = this;
    return {
      subject: board,
      frame: (shown) => plainFrame(shown, { near: 'black', showsStrips: false }),
      shown: {
        position: board.game.position,
        moveNumber: board.blocksPlaced,
        tap: { kind: 'pick', onPick: (place) => this.use(place) },
        // Here the coach's marks for boo and dead-end are the very thing to be made.
        coach: true,
        onKey: (key) => this.onKey(key),
        answer: ({ command }) => answerAboutMoves(boardWords(), board.game, command),
      },
    };
  }
}

customElements.define('kokyu-exercises', ExercisesScreen);
