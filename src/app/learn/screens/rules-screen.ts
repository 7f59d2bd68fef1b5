import { html, type TemplateResult } from 'lit';
import { COLORS } from '../../../core/color.js';
import { PositionView } from '../../../games/position-view.js';
import type { GameName } from '../../../games/registry.js';
import {
  announceLastMove,
  answerAboutPosition,
  icon,
  ICONS,
  nameBoard,
} from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { picture } from '../../shell/picture.js';
import { cameFrom } from '../../shell/router.js';
import type { Course, Rule } from '../lesson.js';
import type { Frame } from '../rules/diagram.js';
import { LearnScreen, learnWords } from './parts.js';

/** The board and where every piece is, for whoever cannot see it. */
function describe({ game }: Frame): string {
  const words = boardWords();
  const view = PositionView.of(game.position);
  const pieces = COLORS.map(
    (command) => answerAboutPosition(words, view, { command, argument: '' }, view.scene) ?? '',
  );
  return words.list([nameBoard(words, view), words.sentences(pieces)]);
}

/** One game's rules on one page. Each diagram is a lesson's position, and plays its answer. */
export class RulesScreen extends LearnScreen {
  private readonly diagrams: Map<Rule, { readonly frames: readonly Frame[]; shown: number }>;
  protected readonly isForChildren: boolean;
  private readonly game: GameName;
  private readonly back: string;

  constructor({ game, isForChildren = false }: Course, diagrams: ReadonlyMap<Rule, Frame[]>) {
    super();
    this.game = game;
    this.back = cameFrom().startsWith('#/play/') ? cameFrom() : `#/learn/${game}`;
    this.isForChildren = isForChildren;
    this.diagrams = new Map([...diagrams].map(([rule, frames]) => [rule, { frames, shown: 0 }]));
  }

  protected get heading(): string {
    return learnWords().rulesOf(boardWords().games[this.game].name);
  }

  protected override render(): TemplateResult {
    return html`<div class="page narrow">
      ${this.header(this.back)} ${[...this.diagrams.keys()].map((rule) => this.ruleView(rule))}
    </div>`;
  }

  private ruleView(rule: Rule): TemplateResult {
    const words = learnWords();
    const title = rule.title[language()];
    const lesson = html`<a
      class="button"
      href="#/learn/${this.game}/${rule.lesson}"
      aria-label=${words.about(words.tryIt, title)}
    >
      <span>${this.say(words.tryIt)}</span>
    </a>`;
    return html`<section class="card rule">
      <h2>${this.say(title)}</h2>
      <div class="wording">
        ${rule.paragraphs.map((text) => html`<p>${this.say(text[language()])}</p>`)}
      </div>
      ${rule.lesson ? this.diagramView(rule, lesson) : ''}
    </section>`;
  }

  private diagramView(rule: Rule, lessonLink: TemplateResult): unknown {
    const diagram = this.diagrams.get(rule);
    if (!diagram) return '';
    const words = learnWords();
    const frame = diagram.frames[diagram.shown];
    const isLast = diagram.shown === diagram.frames.length - 1;
    const label = isLast ? words.rewind : words.playIt;
    const advance = (): void => {
      diagram.shown = isLast ? 0 : diagram.shown + 1;
      this.requestUpdate();
    };
    const happened = diagram.shown > 0 ? announceLastMove(boardWords(), frame.game) : '';
    const caption = frame.caption ? frame.caption[language()] : happened;
    return html`${picture({ scene: frame.scene, label: describe(frame), isCaptioned: true })}
      <div class="buttons">
        <button
          class="button tinted"
          aria-label=${words.about(label, rule.title[language()])}
          @click=${advance}
        >
          ${icon(isLast ? ICONS.undo : ICONS.play)}<span>${this.say(label)}</span>
        </button>
        ${lessonLink}
      </div>
      <p class="caption" role="status">${this.say(caption)}</p>`;
  }
}

customElements.define('kokyu-rules', RulesScreen);
