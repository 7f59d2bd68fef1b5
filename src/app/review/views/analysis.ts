import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_MOVES, type FoundMistake, type GameReview } from '../../../review/game-review.js';
import { boardWords } from '../../shell/appearance.js';
import { choiceField, optionsOf } from '../../shell/fields.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { candidatesView } from './candidates.js';
import { button } from './parts.js';
import { questionsView } from './questions.js';
import { mistakeSentence, retryButtons } from './story.js';

function progressText({ analyst }: Workspace, review: GameReview): string {
  const own = reviewWords().analysis;
  if (analyst.hasFailed) return boardWords().status.computerFailed;
  if (review.stage === 'done') return own.finished;
  if (review.stage !== 'graph') return own.progress(review.searchedMoves, review.plies.length);
  return analyst.isOn ? own.drawing : own.invitation;
}

/** Analyse or Stop, for the header, until there is nothing left to analyse. */
export function analyseButton(workspace: Workspace, analyse: () => void): TemplateResult | null {
  const { analyst } = workspace;
  const { start, stop } = reviewWords().analysis;
  const halt = (): void => {
    analyst.stop();
    workspace.set({});
  };
  if (analyst.isReviewing) return button(stop, halt);
  return analyst.review && !analyst.isOn && !analyst.isDone
    ? button(start, analyse, 'filled')
    : null;
}

/** A screen reader is told how the analysis ended, but not of every move checked. */
function progressView(workspace: Workspace, review: GameReview): TemplateResult {
  const text = progressText(workspace, review);
  const isNews = workspace.analyst.hasFailed || review.stage === 'done';
  const isCut = workspace.mainLine.length > review.line.length;
  return html`<p class="quiet">
    <span role="status">${isNews ? text : ''}</span> ${isNews ? '' : text}
    ${isCut ? reviewWords().analysis.onlyFirst(MOST_MOVES) : ''}
  </p>`;
}

function keyMovesView(workspace: Workspace, review: GameReview): TemplateResult | null {
  const own = reviewWords().analysis;
  const { keyMoves, mistakes } = workspace.findings;
  if (keyMoves.length === 0) {
    return review.stage === 'done' ? html`<p>${own.noMistakes}</p>` : null;
  }
  const item = (mistake: FoundMistake): TemplateResult =>
    html`<li>
      <button class="mistake-sentence" @click=${() => workspace.goToDepth(mistake.ply.depth)}>
        ${mistakeSentence(workspace, mistake)}
      </button>
      ${retryButtons(workspace, mistake)}
    </li>`;
  const next = html`<div class="buttons" data-repeatable>
    ${button(own.nextMistake, () => workspace.goToNextMistake())}
  </div>`;
  return html`<h2>${own.keyMoves}</h2>
    <ul class="cards">
      ${repeat(keyMoves, ({ ply }) => ply.number, item)}
    </ul>
    ${mistakes.length > keyMoves.length ? next : ''}`;
}

export function whoseField({ findings }: Workspace): TemplateResult {
  const own = reviewWords().analysis;
  return choiceField({
    label: own.whose,
    value: findings.player,
    options: optionsOf(own.players),
    change: (value) => findings.choosePlayer(value),
  });
}

function gameView(workspace: Workspace, review: GameReview): TemplateResult {
  const { findings } = workspace;
  const { analysis: own, mistakes } = reviewWords();
  return html`<section>
    ${progressView(workspace, review)} ${keyMovesView(workspace, review)}
    ${findings.isByAnotherNetwork ? button(own.again, () => findings.analyseAgain()) : ''}
    ${whoseField(workspace)} <a class="button" href="#/mistakes">${mistakes.title}</a>
  </section>`;
}

/** The game's mistakes, and beside them what can be asked of the position on the board. */
export function analysisView(workspace: Workspace): TemplateResult | null {
  const { review } = workspace.analyst;
  if (!review) return null;
  const here = html`<section>${candidatesView(workspace)} ${questionsView(workspace)}</section>`;
  return html`<div class="columns">
    ${review.plies.length > 0 ? gameView(workspace, review) : ''} ${here}
  </div>`;
}
