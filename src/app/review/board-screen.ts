import { html, type TemplateResult } from 'lit';
import type { Color } from '../../core/color.js';
import { PositionView } from '../../games/position-view.js';
import type { Cursor } from '../../records/edit/cursor.js';
import {
  icon,
  ICONS,
  plainFrame,
  recordPosition,
  type Content,
  type Shown,
} from '../../ui/index.js';
import { boardWords, preferences } from '../shell/appearance.js';
import { Screen } from '../shell/screen.js';

/** A place in a record, and what may be done there. */
export interface RecordBoard extends Pick<Shown, 'tap' | 'keepsSecrets' | 'decorate' | 'answer'> {
  readonly cursor: Cursor;
  /** The colour to move, where that is not the record's. */
  readonly turn?: Color;
}

export function recordContent(
  subject: object,
  { cursor, turn, tap, ...rest }: RecordBoard,
): Content {
  const here = recordPosition(cursor, turn);
  const isBarred = tap.kind === 'play' && !here.options;
  const switches = ['view', 'coach', 'sound'] as const;
  return {
    subject,
    shown: { ...here, ...rest, tap: isBarred ? { kind: 'look' } : tap, coach: preferences().coach },
    frame: (board) => plainFrame(board, { near: here.firstTurn, keepsActions: true, switches }),
  };
}

/** Pass, for the board's menu, where the rules allow it. */
export function passItem({ shown: { tap, position } }: Content): TemplateResult | null {
  if (tap.kind !== 'play' || PositionView.of(position).whyIllegal('pass')) return null;
  return html`<button slot="menu" class="menu-item" @click=${() => tap.onMove('pass')}>
    ${icon(ICONS.pass)}${boardWords().buttons.pass}
  </button>`;
}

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
