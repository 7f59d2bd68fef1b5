import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../ui/index.js';
import { words } from '../words/words.js';
import { AppElement } from './screen.js';

/** A dialog with a title and a button that closes it. Whoever holds it shows it. */
export function dialogView(title: string, body: unknown): TemplateResult {
  const close = ({ target }: Event): void => (target as Element).closest('dialog')?.close();
  return html`<dialog class="dialog" aria-label=${title}>
    <div class="top">
      <h2>${title}</h2>
      <button class="round" aria-label=${words().close} @click=${close}>
        ${icon(ICONS.cross)}
      </button>
    </div>
    ${body}
  </dialog>`;
}

/** An element that is one dialog. It removes itself when it is closed. */
export abstract class DialogElement extends AppElement {
  /** It belongs to the screen that is open, and goes with it. */
  open(): void {
    document.querySelector('main')?.append(this);
  }

  protected close(): void {
    this.querySelector('dialog')?.close();
  }

  protected override firstUpdated(): void {
    const dialog = this.querySelector('dialog');
    dialog?.addEventListener('close', () => this.remove());
    dialog?.showModal();
  }
}
