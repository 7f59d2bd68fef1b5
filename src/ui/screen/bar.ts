import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { BoardState } from '../position/board-state.js';
import type { BarAction, Frame, Settings, Switch } from './content.js';
import { icon, ICONS } from './icons.js';
import { classesOf, say } from './parts.js';

/** `aria-disabled` rather than `disabled`, so that a button keeps the focus while it waits. */
function barButton(state: BoardState, action: BarAction): TemplateResult {
  const { filled = false, disabled = false, touchOnly = false } = action;
  return html`<button
    class="action ${classesOf({ filled, 'touch-only': touchOnly })}"
    part="button"
    aria-disabled=${disabled}
    ?data-repeatable=${action.repeatable}
    @click=${() => disabled || action.run()}
  >
    ${icon(action.icon)}<span>${say(state, action.label)}</span>
  </button>`;
}

function switchItem(state: BoardState, settings: Settings, name: Switch): TemplateResult {
  const { preferences, words } = state;
  const isOn = name === 'view' ? preferences.view === '3d' : preferences[name];
  const change =
    name === 'view' ? { view: isOn ? ('2d' as const) : ('3d' as const) } : { [name]: !isOn };
  const path = { view: ICONS.cube, coach: ICONS.eye, sound: ICONS.sound, faceToFace: ICONS.faces };
  return html`<button
    role="switch"
    aria-checked=${isOn}
    @click=${() => settings.setPreferences(change)}
  >
    ${icon(path[name])}<span>${say(state, words.buttons[name === 'view' ? 'view3d' : name])}</span>
    <i class="toggle"></i>
  </button>`;
}

function menu(state: BoardState, frame: Frame, settings: Settings): TemplateResult {
  const { buttons } = state.words;
  const close = (): void => state.set({ menuOpen: false });
  const item = (path: string, label: string, run: (click: Event) => void): TemplateResult =>
    html`<button @click=${(click: Event) => (run(click), close())}>
      ${icon(path)}<span>${say(state, label)}</span>
    </button>`;
  const startTyping = ({ target }: Event): void =>
    (target as Element).closest('.layout')?.querySelector<HTMLElement>('.talk input')?.focus();
  const switches = settings.switches.filter((name) => frame.switches.includes(name));
  return html`<div class="menu" role="group" aria-label=${buttons.more}>
    ${switches.map((name) => switchItem(state, settings, name))}
    ${item(ICONS.keyboard, buttons.type, startTyping)}
    <slot name="menu" @click=${close}></slot>
    ${frame.menu?.map((action) => item(action.icon, action.label, action.run))}
  </div>`;
}

function more(state: BoardState, frame: Frame, settings: Settings): TemplateResult {
  const { menuOpen } = state.interaction;
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !menuOpen) return;
    (event.currentTarget as HTMLElement).querySelector('button')?.focus();
    state.set({ menuOpen: false });
  };
  return html`<div class="more" @keydown=${closeOnEscape}>
    <button
      class="action"
      part="button"
      aria-expanded=${menuOpen}
      data-repeatable
      @click=${() => state.set({ menuOpen: !menuOpen })}
    >
      ${icon(ICONS.more)}<span>${state.words.buttons.more}</span>
    </button>
    ${menuOpen ? menu(state, frame, settings) : ''}
  </div>`;
}

export function barView(state: BoardState, frame: Frame, settings: Settings): TemplateResult {
  const { actions, slottedActions } = frame;
  const { question, held } = state.interaction;
  return html`<div class="bar" part="buttons">
    ${actions.map((action) => keyed(action.label, barButton(state, action)))}
    ${slottedActions === undefined ? '' : html`<slot name="actions">${slottedActions}</slot>`}
    ${question || held ? '' : more(state, frame, settings)}
  </div>`;
}
