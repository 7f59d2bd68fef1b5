import { html, type TemplateResult } from 'lit';
import { PositionView } from '../../../games/position-view.js';
import { explainMistake } from '../../../review/explain.js';
import type { FoundMistake } from '../../../review/game-review.js';
import { commentOn, nameCell, narrate, recordPosition } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { gradeBadge, sentence, voiceAt } from './parts.js';

export function mistakeSentence({ editor }: Workspace, mistake: FoundMistake): TemplateResult {
  const text = explainMistake(voiceAt(editor), mistake, { number: mistake.ply.number });
  return html`${gradeBadge(mistake.grade)} <span>${sentence(editor, text)}</span>`;
}

export function studyButtons(workspace: Workspace, mistake: FoundMistake): TemplateResult {
  const { showMe, tryAgain, showMove, tryMove } = reviewWords().study;
  const { number } = mistake.ply;
  const open = (how: 'show' | 'try') => () => workspace.openStudy(mistake, how);
  return html`<div class="buttons">
    <button class="button tinted" aria-label=${showMove(number)} @click=${open('show')}>
      ${showMe}
    </button>
    <button class="button tinted" aria-label=${tryMove(number)} @click=${open('try')}>
      ${tryAgain}
    </button>
  </div>`;
}

function warningsView({ editor }: Workspace): TemplateResult | null {
  const { repairs } = editor.record;
  const { warnings, repair, tooLargeToPlay } = reviewWords().record;
  if (editor.path.length > 1) return null;
  const list =
    repairs.length > 1
      ? html`<details class="quiet">
          <summary>${warnings(repairs.length)}</summary>
          ${repairs.map((each) => html`<p>${repair(each)}</p>`)}
        </details>`
      : repairs.map((each) => html`<p class="quiet">${repair(each)}</p>`);
  return html`${list}${recordPosition(editor).options ? '' : html`<p class="quiet">${tooLargeToPlay}</p>`}`;
}

/** What is to be said of the node on the board. A screen reader hears each part as it changes. */
export function storyView(workspace: Workspace): TemplateResult {
  const { editor, mistakeHere: mistake, notice, picked, tab } = workspace;
  const { position, scene } = editor.stop;
  const cell = picked && nameCell(boardWords(), PositionView.of(position), picked, scene);
  return html`<div class="story" role="group" aria-label=${reviewWords().record.story} tabindex="0">
    <div role="status" aria-atomic="false">
      <p class="headline" tabindex="-1">${sentence(editor, narrate(boardWords(), editor))}</p>
      ${mistake ? html`<p class="mistake-sentence">${mistakeSentence(workspace, mistake)}</p>` : ''}
      <p class="comment">${tab === 'edit' ? '' : commentOn(editor.node)}</p>
      <p class="notice-line">${notice ? reviewWords().notices[notice] : ''}</p>
      <p class="unseen">${cell}</p>
    </div>
    ${mistake ? studyButtons(workspace, mistake) : ''} ${warningsView(workspace)}
  </div>`;
}
