import { store } from '../storage/store.js';
import { words } from '../words/words.js';
import { onAnyChange } from './appearance.js';

/** Says plainly, on every screen, when games are not being saved. */
export function watchStorage(main: HTMLElement): void {
  const notice = Object.assign(document.createElement('p'), { className: 'notice', role: 'alert' });
  const update = (): void => {
    if (!store.problem) return;
    const text = words().storage[store.problem];
    if (notice.textContent !== text) notice.textContent = text;
    if (!notice.isConnected) main.before(notice);
  };
  onAnyChange(update);
  update();
}
