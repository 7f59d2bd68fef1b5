import { html, type TemplateResult } from 'lit';
import { announceMove, lastEffect } from '../../../element/speech/moves.js';
import { answerAboutPosition } from '../../../element/speech/questions.js';
import { nameBoard } from '../../../element/speech/cells.js';
import { icon, ICONS } from '../../../element/views/icons.js';
import { COLORS } from '../../../core/color.js';
import { PositionView } from '../../../games/position-view.js';
import type { GameName } from '../../../games/registry.js';
import { boardWords, inLanguage } from '../../shell/appearance.js';
import { picture } from '../../shell/picture.js';
import { framesOf, type Frame } from '../rules/diagram.js';
import { RULES } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';
import { LearnScreen, learnWords } from './parts.js';

/** The board and where every piece is, for whoever cannot see it. */
function describe({ game }: Frame): string {
  const words = boardWords();
  const reading = PositionView.of(game.position);
  const pieces = COLORS.map(
    (command) =>
      answerAboutPosition(words, reading, { command, argument: '' }, reading.scene) ?? '',
  );
  return words.list([nameBoard(words, reading), words.sentences(pieces)]);
}

/** One game's rules on one page. Each diagram is a lesson's position, and plays its answer. */
export class RulesScreen extends LearnScreen {
  private readonly diagrams: Map<Rule, { readonly frames: readonly Frame[]; shown: number }>;

  constructor(private readonly game: GameName) {
    super();
    this.diagrams = new Map(
      RULES[game].map((rule) => [rule, { frames: framesOf(game, rule), shown: 0 }]),
    );
  }

  protected get heading(): string {
    return learnWords().rulesOf(boardWords().games[this.game].name);
  }

  protected get isForChildren(): boolean {
    return this.game === 'blockgo';
  }

  protected override render(): TemplateResult {
    return html`<div class="page narrow">
      ${this.header(`#/learn/${this.game}`)} ${RULES[this.game].map((rule) => this.ruleView(rule))}
    </div>`;
  }

  private ruleView(rule: Rule): TemplateResult {
    const words = learnWords();
    const title = inLanguage(rule.title);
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
        ${rule.paragraphs.map((text) => html`<p>${this.say(inLanguage(text))}</p>`)}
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
    const effect = diagram.shown > 0 && lastEffect(frame.game);
    const caption = frame.caption
      ? inLanguage(frame.caption)
      : effect
        ? announceMove(boardWords(), effect)
        : '';
    return html`${picture({ scene: frame.scene, label: describe(frame) })}
      <div class="buttons">
        <button
          class="button tinted"
          aria-label=${words.about(label, inLanguage(rule.title))}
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
