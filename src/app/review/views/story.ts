import { html, type TemplateResult } from 'lit';
import { PositionView } from '../../../games/position-view.js';
import { hasSetup, isEndMark } from '../../../records/tree.js';
import { explainMistake } from '../../../review/explain.js';
import type { FoundMistake } from '../../../review/game-review.js';
import { commentOn, nameCell, namePiece, narrate, recordPosition } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { gradeBadge, sentence, voiceAt } from './parts.js';

export function mistakeSentence({ editor }: Workspace, mistake: FoundMistake): TemplateResult {
  const text = explainMistake(voiceAt(editor), mistake, { number: mistake.ply.number });
  return html`${gradeBadge(mistake.grade)} <span>${sentence(editor, text)}</span>`;
}

export function retryButtons(workspace: Workspace, mistake: FoundMistake): TemplateResult {
  const { showMe, tryAgain, showMove, tryMove } = reviewWords().retry;
  const { number } = mistake.ply;
  const open = (how: 'show' | 'try') => () => workspace.openRetry(mistake, how);
  return html`<div class="buttons">
    <button class="button tinted" aria-label=${showMove(number)} @click=${open('show')}>
      ${showMe}
    </button>
    <button class="button tinted" aria-label=${tryMove(number)} @click=${open('try')}>
      ${tryAgain}
    </button>
  </div>`;
}

function warningsView({ editor }: Workspace, isFolded: boolean): TemplateResult | null {
  const { repairs } = editor.record;
  const { warnings, repair, tooLargeToPlay } = reviewWords().record;
  if (editor.path.length > 1) return null;
  const list =
    repairs.length > 1 && !isFolded
      ? html`<details class="quiet">
          <summary>${warnings(repairs.length)}</summary>
          ${repairs.map((each) => html`<p>${repair(each)}</p>`)}
        </details>`
      : repairs.map((each) => html`<p class="quiet">${repair(each)}</p>`);
  return html`${list}${recordPosition(editor).options ? '' : html`<p class="quiet">${tooLargeToPlay}</p>`}`;
}

/** Setup may leave a group with no liberty, as no move can. */
function smotheredText({ editor }: Workspace): string {
  const view = PositionView.of(editor.stop.position);
  const isSetUp = view.game === 'go' && hasSetup(editor.node);
  const group = isSetUp && view.groups.find(({ liberties }) => liberties.length === 0);
  return group ? reviewWords().edit.noLiberty(namePiece(boardWords(), view, group.pieces[0])) : '';
}

/** That a line leaves the game as it was played, where it does so after the last move. */
function afterEndText({ editor: { path, node } }: Workspace): string {
  const own = reviewWords().record;
  if (isEndMark(node.children[0])) return own.endedHere;
  return isEndMark(path.at(-2)?.children[0]) ? own.afterTheEnd : '';
}

/**
 * What is to be said of the node on the board. A screen reader hears each part as it changes.
 * Folded, it has room for no button, and a tap on it pulls up the sheet.
 */
export function storyView(workspace: Workspace, isFolded: boolean): TemplateResult {
  const { editor, inquirer } = workspace;
  const { notice, picked, tab } = workspace.view;
  const { position, scene } = editor.stop;
  const [words, inquiry] = [boardWords(), inquirer.current];
  const cell = picked && nameCell(words, PositionView.of(position), picked, scene);
  const mistake = tab === 'review' && !inquiry ? workspace.mistakeHere : undefined;
  const headline = words.sentences([narrate(words, editor), afterEndText(workspace)]);
  return html`<div
    class="story"
    role="group"
    aria-label=${reviewWords().record.story}
    tabindex="0"
    @click=${() => isFolded && workspace.set({ isSheetOpen: true })}
  >
    <div role="status" aria-atomic="false">
      <p class="headline ${isFolded && (mistake || inquiry) ? 'unseen' : ''}" tabindex="-1">
        ${sentence(editor, headline)}
      </p>
      <p class="notice-line">${inquiry && sentence(editor, inquiry.text)}</p>
      <p class="notice-line">${notice && reviewWords().notices[notice]}</p>
      <p class="warning-line">${smotheredText(workspace)}</p>
      ${mistake ? html`<p class="mistake-sentence">${mistakeSentence(workspace, mistake)}</p>` : ''}
      <p class="comment">${tab === 'review' || isFolded ? commentOn(editor.node) : ''}</p>
      <p class="unseen">${cell} ${inquiry?.spoken}</p>
    </div>
    ${mistake && !isFolded ? retryButtons(workspace, mistake) : ''}
    ${tab === 'review' ? warningsView(workspace, isFolded) : ''}
  </div>`;
}
