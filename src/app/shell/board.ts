import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { LiveGame } from '../../play/live-game.js';
import type { Session } from '../../play/session.js';
import {
  matchContent,
  PAGE_PARTS,
  PAGE_STYLES,
  PositionScreen,
  type Content,
  type Settings,
} from '../../ui/index.js';
import { changeSettings } from '../storage/settings.js';
import { boardWords, preferences } from './appearance.js';
import { engine } from './engine.js';
import { keyItem } from './marks-key.js';

interface Showing {
  readonly content: Content;
  readonly settings: Settings;
}

/** A position that fills the window. */
class PositionElement extends HTMLElement {
  private readonly screen = new PositionScreen(this.attachShadow({ mode: 'open' }));
  private given?: Showing;

  get showing(): Showing | undefined {
    return this.given;
  }

  set showing(showing: Showing | undefined) {
    this.given = showing;
    if (showing && this.isConnected) this.screen.show(showing.content, showing.settings);
  }

  connectedCallback(): void {
    this.showing = this.given;
  }

  disconnectedCallback(): void {
    this.screen.close();
  }

  override focus(): void {
    this.screen.focus();
  }
}

customElements.define('kokyu-position', PositionElement);

export function boardSettings(): Settings {
  return {
    words: boardWords(),
    preferences: preferences(),
    switches: ['view', 'coach', 'sound', 'faceToFace'],
    setPreferences: changeSettings,
    pageStyles: PAGE_STYLES,
    whyLink: (game, reason) => `#/why/${game}/${reason}`,
  };
}

/** `slotted` may fill `header`, `stage`, `panel`, `actions` and `menu`. */
export function positionView(
  content: Content,
  slotted: unknown,
  settings = boardSettings(),
): TemplateResult {
  return html`<kokyu-position .showing=${{ content, settings }}>${slotted}</kokyu-position>`;
}

export function matchView(
  live: LiveGame,
  slotted: unknown,
  adapt = (content: Content): Content => content,
): TemplateResult {
  const settings = boardSettings();
  const content = adapt(matchContent(live, settings, { page: PAGE_PARTS }));
  return positionView(content, html`${slotted}${keyItem(live.game.options.game)}`, settings);
}

export function focusBoard(screen: HTMLElement): void {
  screen.querySelector<HTMLElement>('kokyu-position')?.focus();
}

/** Keeps a screen's game running for as long as the screen is open, and redraws it on each event. */
export class GameRunner implements ReactiveController {
  live?: LiveGame;

  constructor(private readonly screen: LitElement) {
    screen.addController(this);
  }

  /** The same session again changes nothing. */
  run(session: Session | undefined): void {
    if (this.live?.session === session) return;
    this.live?.stop();
    this.live = session && new LiveGame(session, engine.get);
    if (this.screen.isConnected) this.hostConnected();
  }

  hostConnected(): void {
    this.noticeVisibility();
    this.live?.start(() => this.screen.requestUpdate());
    document.addEventListener('visibilitychange', this.noticeVisibility);
  }

  hostDisconnected(): void {
    this.live?.stop();
    document.removeEventListener('visibilitychange', this.noticeVisibility);
  }

  private readonly noticeVisibility = (): void => this.live?.setAway(document.hidden);
}
