import { go } from '../shell/router.js';

const isField = (event: Event): boolean =>
  event
    .composedPath()
    .some((at) => at instanceof HTMLInputElement || at instanceof HTMLTextAreaElement);

/** The reader is loaded only now, and a browser empties `data` as soon as its event is over. */
function open(data: DataTransfer): void {
  const [files, text] = [Array.from(data.files), data.getData('text/plain')];
  import('./opening.js').then(
    ({ openSources }) => openSources(files.length > 0 ? files : [text]),
    // That screen cannot load either, and says so.
    () => go('/open'),
  );
}

/** Away from "Open a record", stray text must not take the player out of a game. */
function isMeant(data: DataTransfer): boolean {
  const text = data.getData('text/plain');
  return (
    data.files.length > 0 || (location.hash === '#/open' ? text !== '' : /^\s*\(\s*;/.test(text))
  );
}

/** Lets a record be dropped or pasted anywhere in the app. */
export function acceptRecords(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const data = event.dataTransfer;
    if (!data || (isField(event) && data.files.length === 0)) return;
    event.preventDefault();
    if (isMeant(data)) open(data);
  });
  addEventListener('paste', (event) => {
    const data = event.clipboardData;
    if (data && !isField(event) && isMeant(data)) open(data);
  });
}
