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
import { keyItem } from '../shell/marks-key.js';
import { Screen } from '../shell/screen.js';
import { StudyLayout } from './layout.js';
import styles from './styles/layout.css?inline';

/** A place in a record, and what may be done there. */
export interface RecordBoard extends Pick<Shown, 'tap' | 'keepsSecrets' | 'decorate' | 'answer'> {
  readonly cursor: Cursor;
  /** The colour to move, where that is not the record's. */
  readonly turn?: Color;
  readonly names?: Partial<Record<Color, string>>;
  /** The screen's state, for its styles. */
  readonly mode: 'browsing' | 'pulled-up' | 'retrying';
}

/** A screen whose buttons come and go. When the one with the focus goes, the headline takes it. */
export abstract class BoardScreen extends Screen {
  protected readonly layout = new StudyLayout(this);
  protected focused: Element | null = null;

  protected override willUpdate(): void {
    this.focused = document.activeElement;
  }

  protected override updated(): void {
    super.updated();
    if (this.focused?.isConnected === false) this.querySelector<HTMLElement>('.headline')?.focus();
  }

  protected recordContent(subject: object, board: RecordBoard): Content {
    const { cursor, turn, tap, names, mode, ...rest } = board;
    const here = recordPosition(cursor, turn);
    const isBarred = tap.kind === 'play' && !here.options;
    const { coach } = preferences();
    const switches = ['view', 'coach', 'sound'] as const;
    const parts = { near: here.firstTurn, showsStrips: true, keepsActions: true, names, switches };
    return {
      subject,
      styles,
      shown: { ...here, ...rest, tap: isBarred ? { kind: 'look' } : tap, coach },
      frame: (each) => ({
        ...plainFrame(each, parts),
        className: `bare study ${this.layout.name} ${mode}`,
      }),
    };
  }

  /** For the board's menu: Pass where the rules allow it, and the key to Margo's marks. */
  protected boardItems({ shown: { tap, position } }: Content): TemplateResult {
    const view = PositionView.of(position);
    const pass =
      tap.kind === 'play' &&
      !view.whyIllegal('pass') &&
      html`<button slot="menu" class="menu-item" @click=${() => tap.onMove('pass')}>
        ${icon(ICONS.pass)}${boardWords().buttons.pass}
      </button>`;
    return html`${pass || ''} ${keyItem(view.game)}`;
  }
}
