import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { BoardHost } from '../host.js';
import type { Input } from '../input.js';
import type { Table } from '../table.js';
import { barActions, type BarAction } from './actions.js';
import { icon, ICONS } from './icons.js';
import { classesOf, say } from './parts.js';

/** `aria-disabled` rather than `disabled`, so that a button keeps the focus while it waits. */
function barButton(table: Table, action: BarAction): TemplateResult {
  const { filled = false, disabled = false, touchOnly = false } = action;
  return html`<button
    class="action ${classesOf({ filled, 'touch-only': touchOnly })}"
    part="button"
    aria-disabled=${disabled}
    @click=${() => disabled || action.run()}
  >
    ${icon(action.icon)}<span>${say(table, action.label)}</span>
  </button>`;
}

function switchItem(table: Table, name: BoardHost['switches'][number]): TemplateResult {
  const { host, words } = table;
  const isOn = name === 'view' ? host.preferences.view === '3d' : host.preferences[name];
  const change =
    name === 'view' ? { view: isOn ? ('2d' as const) : ('3d' as const) } : { [name]: !isOn };
  const path = { view: ICONS.cube, coach: ICONS.eye, sound: ICONS.sound, faceToFace: ICONS.faces };
  return html`<button
    role="switch"
    aria-checked=${isOn}
    @click=${() => host.setPreferences(change)}
  >
    ${icon(path[name])}<span>${say(table, words.buttons[name === 'view' ? 'view3d' : name])}</span>
    <i class="toggle"></i>
  </button>`;
}

function menu(table: Table): TemplateResult {
  const { host, words, phase, seatsHere } = table;
  const applies = {
    view: true,
    sound: true,
    coach: table.mayHelp,
    faceToFace: seatsHere.length > 1,
  };
  const item = (path: string, label: string, run: (click: Event) => void): TemplateResult =>
    html`<button @click=${run}>${icon(path)}<span>${say(table, label)}</span></button>`;
  const mayResign =
    !host.bare && seatsHere.length > 0 && (phase === 'playing' || phase === 'counting');
  const askToResign = (): void =>
    table.set({ menuOpen: false, question: 'resign', aim: null, focus: null });
  const startTyping = ({ target }: Event): void => {
    (target as Element).closest('.table')?.querySelector<HTMLElement>('.talk input')?.focus();
    table.set({ menuOpen: false });
  };
  return html`<div class="menu" role="group" aria-label=${words.buttons.more}>
    ${host.switches.filter((name) => applies[name]).map((name) => switchItem(table, name))}
    ${item(ICONS.keyboard, words.buttons.type, startTyping)}
    <slot name="menu" @click=${() => table.set({ menuOpen: false })}></slot>
    ${mayResign ? item(ICONS.flag, words.buttons.resign, askToResign) : ''}
  </div>`;
}

function more(table: Table): TemplateResult {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !table.menuOpen) return;
    (event.currentTarget as HTMLElement).querySelector('button')?.focus();
    table.set({ menuOpen: false });
  };
  return html`<div class="more" @keydown=${closeOnEscape}>
    <button
      class="action"
      part="button"
      aria-expanded=${table.menuOpen}
      @click=${() => table.set({ menuOpen: !table.menuOpen })}
    >
      ${icon(ICONS.more)}<span>${table.words.buttons.more}</span>
    </button>
    ${table.menuOpen ? menu(table) : ''}
  </div>`;
}

export function barView(table: Table, input: Input, again: TemplateResult | null): TemplateResult {
  const actions = barActions(table, input);
  const isBusy = table.question !== null || table.held !== null;
  const hasRoom = actions.length <= (table.host.keepsActions ? 1 : 0);
  const showsSlot = table.host.bare ? hasRoom : table.phase === 'finished';
  return html`<div class="bar" part="buttons">
    ${actions.map((action) => keyed(action.label, barButton(table, action)))}
    ${showsSlot ? html`<slot name="actions">${table.host.actions?.() ?? again}</slot>` : ''}
    ${isBusy ? '' : more(table)}
  </div>`;
}
