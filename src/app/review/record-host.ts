import { html, type TemplateResult } from 'lit';
import type { BoardHost } from '../../element/host.js';
import type { RecordSession } from '../../element/replay/session.js';
import { icon, ICONS } from '../../element/views/icons.js';
import { boardWords } from '../shell/appearance.js';
import { Screen } from '../shell/screen.js';

/** How the board behaves wherever it shows a record. */
export const RECORD_HOST: Partial<BoardHost> = {
  bare: true,
  announces: true,
  keepsActions: true,
  switches: ['view', 'coach', 'sound'],
};

/** A screen whose buttons come and go. When the one with the focus goes, the headline takes it. */
export abstract class BoardScreen extends Screen {
  protected focused: Element | null = null;

  protected override willUpdate(): void {
    this.focused = document.activeElement;
  }

  protected override updated(): void {
    super.updated();
    if (this.focused?.isConnected === false) this.querySelector<HTMLElement>('.headline')?.focus();
  }
}

/** Pass, for the board's menu, where the rules allow it. */
export function passItem(session: RecordSession): TemplateResult | null {
  if (!session.isPlayable || session.match.game.whyIllegal('pass')) return null;
  const pass = (): void => session.act(0, { type: 'move', move: 'pass' });
  return html`<button slot="menu" class="menu-item" @click=${pass}>
    ${icon(ICONS.pass)}${boardWords().buttons.pass}
  </button>`;
}
