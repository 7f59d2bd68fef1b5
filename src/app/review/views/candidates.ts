import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Candidate } from '../../../engine/types.js';
import { boardWords } from '../../shell/appearance.js';
import { switchField } from '../../shell/fields.js';
import { LONGEST_LINE, worthShowing } from '../candidates.js';
import { candidatesOf, FEW_CANDIDATES } from '../overlay.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { button, nameAt, percent, signed } from './parts.js';

function rowView(workspace: Workspace, candidate: Candidate, index: number): TemplateResult {
  const { editor, view } = workspace;
  const { move, scoreLead, winRate } = candidate;
  const isBlack = editor.stop.turn === 'black';
  const [lead, chance] = [
    signed(isBlack ? scoreLead : -scoreLead),
    percent(isBlack ? winRate : 1 - winRate),
  ];
  const own = reviewWords().candidates;
  const point = (pointedAt?: string) => (event: PointerEvent) =>
    event.pointerType === 'mouse' && workspace.set({ pointedAt });
  return html`<button
    class="candidate"
    aria-pressed=${move === view.chosen}
    @pointerenter=${point(move)}
    @pointerleave=${point()}
    @click=${() => workspace.set({ chosen: move === view.chosen ? undefined : move, pointedAt: undefined })}
  >
    <i>${index + 1}</i> <b>${nameAt(editor, move)}</b>
    <span><span class="unseen">${own.lead}</span> ${lead}</span>
    <span><span class="unseen">${own.winRate}</span> ${chance}</span>
  </button>`;
}

function chosenView(workspace: Workspace, chosen?: Candidate): TemplateResult {
  const { retry, candidates: own } = reviewWords();
  const line = chosen?.pv.slice(0, LONGEST_LINE) ?? [];
  const names = boardWords().list(line.map((move) => nameAt(workspace.editor, move)));
  const keep = (): void => workspace.edit((editor) => editor.addLine(line));
  return html`<p class="quiet" role="status">${names && retry.expected(names)}</p>
    ${chosen ? button(own.playOut, keep, 'tinted') : ''}`;
}

/** The rows keep their room until the search reports, so that what lies under them stays still. */
function listView(workspace: Workspace): TemplateResult {
  const { editor, analyst, view } = workspace;
  const own = reviewWords().candidates;
  const candidates = candidatesOf(workspace);
  const hasMore = worthShowing(analyst.analysis).length > FEW_CANDIDATES;
  const { showsMoreCandidates } = view;
  const toggle = (): void => workspace.set({ showsMoreCandidates: !showsMoreCandidates });
  return html`<div class="candidates" role="group" aria-label=${own.title(editor.stop.turn)}>
      <div class="candidate" aria-hidden="true">
        <h2>${own.title(editor.stop.turn)}</h2>
        <span>${own.lead}</span><span>${own.winRate}</span>
      </div>
      ${repeat(
        candidates,
        ({ move }) => move,
        (candidate, index) => rowView(workspace, candidate, index),
      )}
    </div>
    ${chosenView(
      workspace,
      candidates.find(({ move }) => move === view.chosen),
    )}
    ${hasMore || !analyst.analysis ? button(showsMoreCandidates ? own.fewer : own.more, toggle) : ''}`;
}

export function candidatesView(workspace: Workspace): TemplateResult {
  const { analyst, inquirer, editor } = workspace;
  const isOver = editor.stop.position.game !== 'go' && editor.stop.position.isOver();
  const toggle = switchField({
    label: reviewWords().candidates.show,
    value: analyst.isOn,
    change(isWanted) {
      if (isWanted) analyst.start();
      else analyst.stop();
      workspace.set({});
    },
  });
  return html`${analyst.isOn && !inquirer.current && !isOver ? listView(workspace) : ''}
  ${analyst.review?.stage === 'done' ? toggle : ''}`;
}
