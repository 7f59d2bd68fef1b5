import { html, render } from 'lit';
import { words } from '../words/words.js';

export interface Question {
  readonly title: string;
  readonly warning?: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  /** Something to do before deciding. The question stays open. */
  readonly offer?: { readonly label: string; run(): unknown };
}

/** Asks before something that cannot be undone. page.css has its buttons ignore a double tap. */
export function confirm({ title, warning, yes, offer }: Question): Promise<boolean> {
  const dialog = Object.assign(document.createElement('dialog'), { className: 'dialog confirm' });
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-labelledby', 'confirm-title');
  dialog.setAttribute('aria-describedby', 'confirm-warning');
  render(
    html`<h2 id="confirm-title">${title}</h2>
      <p id="confirm-warning">${warning}</p>
      ${offer && html`<button class="button tinted" @click=${offer.run}>${offer.label}</button>`}
      <form method="dialog" class="buttons">
        <button class="button filled" autofocus>${words().cancel}</button>
        <button class="button danger" value="yes">${yes}</button>
      </form>`,
    dialog,
  );
  // It belongs to the screen that asks, and goes with it.
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}
