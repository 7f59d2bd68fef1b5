import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { gameInfo, type GameInfo, type InfoChanges } from '../../../records/info.js';
import { parseDate } from '../../../records/spelling/date.js';
import { parseResult } from '../../../records/spelling/result.js';
import { recordPosition } from '../../../ui/index.js';
import { numberField } from '../../shell/fields.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';

const LARGEST_KOMI = 1000;

interface Detail {
  readonly label: string;
  readonly value?: string;
  /** `undefined` for text that would not read back. */
  changes(text: string): InfoChanges | undefined;
  readonly help?: string;
}

function detailsOf({ players, ranks, ...info }: GameInfo): Detail[] {
  const own = reviewWords().details;
  const plain = (name: 'title' | 'event' | 'round' | 'place'): Detail => ({
    label: own[name],
    value: info[name],
    changes: (text) => ({ [name]: text }),
  });
  const parsed = (
    name: 'result' | 'date',
    parse: (text: string) => string | undefined,
  ): Detail => ({
    label: own[name],
    value: info[name],
    help: own[`${name}Help`],
    changes(text) {
      const value = text && parse(text);
      return value === undefined ? undefined : { [name]: value };
    },
  });
  return [
    { label: own.black, value: players.black, changes: (black) => ({ players: { black } }) },
    { label: own.blackRank, value: ranks.black, changes: (black) => ({ ranks: { black } }) },
    { label: own.white, value: players.white, changes: (white) => ({ players: { white } }) },
    { label: own.whiteRank, value: ranks.white, changes: (white) => ({ ranks: { white } }) },
    parsed('result', parseResult),
    parsed('date', parseDate),
    ...(['title', 'event', 'round', 'place'] as const).map(plain),
  ];
}

function detailView(workspace: Workspace, detail: Detail): TemplateResult {
  const { label, value = '', help = '' } = detail;
  const type = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const changes = detail.changes(input.value);
    input.setCustomValidity(changes ? '' : help);
    if (changes) workspace.edit((editor) => editor.describe(label, changes));
  };
  // What is typed is tidied as it is stored, which must not show until the field is left.
  const show = (element?: Element): void => {
    const input = element as HTMLInputElement | undefined;
    if (input && !input.matches(':focus, :invalid')) input.value = value;
  };
  return html`<label class="text">
    <span>${label}</span>
    <input autocomplete="off" ${ref(show)} @input=${type} />
    ${help ? html`<small class="help">${help}</small>` : nothing}
  </label>`;
}

export function detailsView(workspace: Workspace): TemplateResult {
  const { editor } = workspace;
  const info = gameInfo(editor.record);
  const { options } = recordPosition(editor);
  const komi =
    info.game === 'go' &&
    numberField({
      label: reviewWords().details.komi,
      value: info.komi ?? (options && 'komi' in options ? options.komi : 0),
      min: -LARGEST_KOMI,
      max: LARGEST_KOMI,
      step: 0.25,
      change: (value) => workspace.edit(() => editor.describe('komi', { komi: value })),
    });
  return html`<div class="pairs">${detailsOf(info).map((it) => detailView(workspace, it))}</div>
    ${komi || ''}`;
}
