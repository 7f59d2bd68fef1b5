import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly detail?: string;
}

export interface Field<T> {
  readonly label: string;
  readonly value: T;
  readonly help?: string;
  change(value: T): void;
}

type Picker<T> = Field<T> & { readonly options: readonly Option<T>[] };

function help(text: string | undefined): TemplateResult | null {
  return text ? html`<small class="help">${text}</small>` : null;
}

/** Options from a table of labels by value. */
export function optionsOf<T extends string>(labels: Readonly<Record<T, string>>): Option<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

/** Radio buttons side by side, or one under another when they have details. */
export function choiceField<T>(field: Picker<T>): TemplateResult {
  const option = ({ value, label, detail }: Option<T>): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${field.label}
        .checked=${live(value === field.value)}
        @change=${() => field.change(value)}
      />
      <span>${label}</span> ${help(detail)}
    </label>`;
  const hasDetails = field.options.some(({ detail }) => detail);
  return html`<fieldset class="field">
    <legend>${field.label}</legend>
    <div class="choices ${hasDetails ? 'stacked' : ''}">${field.options.map(option)}</div>
    ${help(field.help)}
  </fieldset>`;
}

export function selectField<T>(field: Picker<T>): TemplateResult {
  const change = ({ target }: Event): void =>
    field.change(field.options[(target as HTMLSelectElement).selectedIndex].value);
  const option = ({ value, label }: Option<T>): TemplateResult =>
    html`<option .selected=${live(value === field.value)}>${label}</option>`;
  return html`<label class="field row">
    <span>${field.label} ${help(field.help)}</span>
    <select @change=${change}>
      ${field.options.map(option)}
    </select>
  </label>`;
}

const lastGiven = new WeakMap<Element, string>();

/** For a field's `ref`: shows a new value, but never in place of what is being typed. */
function showUnlessTyping(value: string): unknown {
  return ref((element) => {
    const field = element as HTMLInputElement | HTMLTextAreaElement | undefined;
    if (!field || lastGiven.get(field) === value) return;
    lastGiven.set(field, value);
    if (!field.matches(':focus')) field.value = value;
  });
}

/** A value that the browser finds out of range is not passed on, and stops the form. */
export function numberField(
  field: Field<number> & { readonly min: number; readonly max: number; readonly step?: number },
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.checkValidity()) field.change(input.valueAsNumber);
  };
  return html`<label class="field row">
    <span>${field.label} ${help(field.help)}</span>
    <input
      type="number"
      required
      min=${field.min}
      max=${field.max}
      step=${field.step ?? 1}
      ${showUnlessTyping(String(field.value))}
      @input=${change}
    />
  </label>`;
}

export function switchField(field: Field<boolean>): TemplateResult {
  return html`<button
    type="button"
    class="field row"
    role="switch"
    aria-checked=${field.value}
    @click=${() => field.change(!field.value)}
  >
    <span>${field.label} ${help(field.help)}</span><i class="toggle"></i>
  </button>`;
}

export function fileButton(
  label: string,
  accept: string,
  use: (files: File[]) => void,
  takes: 'file' | 'files' | 'folder' = 'file',
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) use(Array.from(input.files));
    // So that the same file can be chosen again.
    input.value = '';
  };
  return html`<label class="button">
    ${label}<input
      class="unseen"
      type="file"
      accept=${accept}
      ?multiple=${takes !== 'file'}
      ?webkitdirectory=${takes === 'folder'}
      @change=${change}
    />
  </label>`;
}
