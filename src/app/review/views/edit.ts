import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { firstValue } from '../../../records/tree.js';
import { icon, ICONS, RECORD_WORDS } from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { choiceField, optionsOf } from '../../shell/fields.js';
import { openRecord } from '../library/opening.js';
import { canSetUp, recordFromHere, setTurn } from '../setup.js';
import { reviewWords } from '../words/words.js';
import { isSetupTool, type Tool, type Workspace } from '../workspace.js';
import { button } from './parts.js';
import { problemView } from './problem.js';

const TOOL_FACES: Readonly<Record<Tool, TemplateResult>> = {
  play: icon(ICONS.play),
  black: html`<i class="chip"></i>`,
  white: html`<span class="white"><i class="chip"></i></span>`,
  erase: icon('m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8'),
  label: icon('m5 20 7-16 7 16M7.7 14h8.6'),
  triangle: icon('m12 4 8.5 15h-17z'),
  square: icon('M5 5h14v14H5z'),
  circle: icon('M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15'),
  cross: icon(ICONS.cross),
};

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function toolsView(workspace: Workspace): TemplateResult {
  const own = reviewWords().edit;
  const toolView = (tool: Tool): TemplateResult =>
    html`<label title=${own.tools[tool]}>
      <input
        type="radio"
        name="tool"
        aria-label=${own.tools[tool]}
        .checked=${live(tool === workspace.view.tool)}
        @change=${() => workspace.set({ tool })}
      />
      ${TOOL_FACES[tool]}
    </label>`;
  return html`<div class="choices toolbox" role="radiogroup" aria-label=${own.tool}>
    ${(Object.keys(TOOL_FACES) as Tool[]).map(toolView)}
    <b aria-hidden="true">${own.tools[workspace.view.tool]}</b>
  </div>`;
}

function setupOptions(workspace: Workspace): TemplateResult {
  const { editor } = workspace;
  const own = reviewWords().edit;
  if (!canSetUp(editor)) {
    const begin = (): void =>
      [recordFromHere(editor) ?? []].flat().forEach((it) => void openRecord(it));
    return html`<p class="quiet">${own.setupAtStart}</p>
      ${button(own.fromHere, begin, 'tinted')}`;
  }
  return choiceField({
    label: own.turn,
    value: editor.stop.turn,
    options: optionsOf(boardWords().color),
    change: (color) => workspace.edit(() => setTurn(editor, color)),
  });
}

function labelOptions(workspace: Workspace): TemplateResult {
  return html`<label class="text">
    <span>${reviewWords().edit.labelText}</span>
    <input
      maxlength="12"
      placeholder="A, B, C…"
      .value=${workspace.view.label}
      @input=${(event: Event) => workspace.set({ label: valueOf(event) })}
    />
  </label>`;
}

export function editView(workspace: Workspace): TemplateResult {
  const { editor } = workspace;
  const { tool } = workspace.view;
  const own = reviewWords().edit;
  const command = (name: 'undo' | 'redo' | 'promote' | 'remove', isOff: boolean): TemplateResult =>
    button(own[name], () => workspace.edit(() => editor[name]()), '', isOff);
  return html`${toolsView(workspace)} ${isSetupTool(tool) ? setupOptions(workspace) : ''}
    ${tool === 'label' ? labelOptions(workspace) : ''}
    <label class="text">
      <span>${RECORD_WORDS[language()].comment}</span>
      <textarea
        rows="3"
        .value=${live(firstValue(editor.node, 'C') ?? '')}
        @input=${(event: Event) => workspace.edit(() => editor.comment(valueOf(event)))}
      ></textarea>
    </label>
    <div class="pairs" data-repeatable>
      ${command('undo', !editor.canUndo)} ${command('redo', !editor.canRedo)}
    </div>
    <div class="pairs">
      ${command('promote', editor.isOnMainLine)} ${command('remove', editor.path.length === 1)}
    </div>
    ${problemView(workspace)}`;
}
