import { html, type TemplateResult } from 'lit';
import { playableGame } from '../../../games/playable.js';
import { transcriptAt } from '../../../records/transcript.js';
import { icon, ICONS } from '../../../ui/index.js';
import type { InquiryKind } from '../inquiry/inquirer.js';
import { inquiryWords } from '../inquiry/words.js';
import { PlayOnDialog } from '../play-on.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { button } from './parts.js';

function playOn(workspace: Workspace): void {
  const game = playableGame(transcriptAt(workspace.editor.record, workspace.editor.path));
  if (game) new PlayOnDialog(game).open();
  else workspace.set({ notice: 'cannotPlayOn' });
}

export function playOnItem(workspace: Workspace): TemplateResult | null {
  if (!workspace.analyst.review) return null;
  return html`<button slot="menu" class="menu-item" @click=${() => playOn(workspace)}>
    ${icon(ICONS.play)}${reviewWords().playOn.short}
  </button>`;
}

/** The ways on from any position. */
export function questionsView(workspace: Workspace): TemplateResult {
  const { inquirer } = workspace;
  const ask = (kind: InquiryKind): void => {
    inquirer.toggle(kind);
    // The answer is on the board, which a sheet leaves little room.
    workspace.set({ isSheetOpen: false });
  };
  const question = (kind: InquiryKind): TemplateResult =>
    html`<button class="button" aria-pressed=${kind === inquirer.kind} @click=${() => ask(kind)}>
      ${inquiryWords()[kind]}
    </button>`;
  return html`<div class="buttons">${inquirer.offered.map(question)}</div>
    ${button(reviewWords().playOn.title, () => playOn(workspace))}`;
}
