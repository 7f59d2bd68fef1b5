import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { explainLead } from '../../../review/explain.js';
import { MOST_MOVES, type FoundMistake, type GameReview } from '../../../review/game-review.js';
import { boardWords } from '../../shell/appearance.js';
import { choiceField, optionsOf, switchField } from '../../shell/fields.js';
import { suggestionsOf, type Suggestion } from '../overlay.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { button, nameAt, sentence, voiceAt } from './parts.js';
import { mistakeSentence, studyButtons } from './story.js';

function progressText({ analyst }: Workspace, review: GameReview): string {
  const own = reviewWords().analysis;
  if (analyst.hasFailed) return boardWords().status.computerFailed;
  if (review.stage === 'done') return own.finished;
  if (review.stage !== 'graph') return own.progress(review.searchedMoves, review.plies.length);
  return analyst.isOn ? own.drawing : own.invitation;
}

/** Analyse or Stop, for the header. */
export function analyseButton(workspace: Workspace): TemplateResult | null {
  const { isOn, review } = workspace.analyst;
  const { start, stop } = reviewWords().analysis;
  if (!review || workspace.study) return null;
  return button(isOn ? stop : start, () => workspace.analyse(!isOn), isOn ? '' : 'filled');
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
  const { keyMoves, mistakes } = workspace;
  if (keyMoves.length === 0) {
    return review.stage === 'done' ? html`<p>${own.noMistakes}</p>` : null;
  }
  const item = (mistake: FoundMistake): TemplateResult =>
    html`<li>
      <button class="mistake-sentence" @click=${() => workspace.goToDepth(mistake.ply.depth)}>
        ${mistakeSentence(workspace, mistake)}
      </button>
      ${studyButtons(workspace, mistake)}
    </li>`;
  return html`<h2>${own.keyMoves}</h2>
    <ul class="key-moves">
      ${repeat(keyMoves, ({ ply }) => ply.number, item)}
    </ul>
    ${mistakes.length > keyMoves.length ? button(own.nextMistake, () => workspace.goToNextMistake()) : ''}`;
}

/** Always as tall, so that what lies under it stays still while the search goes on. */
function candidatesView(workspace: Workspace): TemplateResult {
  const { editor, analyst } = workspace;
  const own = reviewWords().analysis;
  const best = analyst.analysis?.candidates[0];
  const item = ({ move, loss }: Suggestion, index: number): TemplateResult =>
    html`<button class="button" @click=${() => workspace.play(move)}>
      <b>${nameAt(editor, move)}</b> <small>${index === 0 ? own.best : own.loss(loss)}</small>
    </button>`;
  return html`<div class="candidates">
    <h2>${own.candidates}</h2>
    <div class="buttons" role="group" aria-label=${own.candidates}>
      ${suggestionsOf(workspace).map(item)}
    </div>
    <p class="quiet">
      ${best ? sentence(editor, explainLead(voiceAt(editor), best.scoreLead)) : ''}
    </p>
  </div>`;
}

export function analysisView(workspace: Workspace): TemplateResult | null {
  const { analyst, player } = workspace;
  const { review } = analyst;
  if (!review) return null;
  const { analysis: own, mistakes } = reviewWords();
  const ownership = switchField({
    label: own.ownership,
    value: analyst.showsOwnership,
    change: (value) => workspace.showOwnership(value),
  });
  return html`${keyMovesView(workspace, review)} ${progressView(workspace, review)}
    ${analyst.isOn ? candidatesView(workspace) : ''} ${analyst.isOn ? ownership : ''}
    ${choiceField({
      label: own.whose,
      value: player,
      options: optionsOf(own.players),
      change: (value) => workspace.choosePlayer(value),
    })} <a class="button" href="#/mistakes">${mistakes.title}</a>`;
}
