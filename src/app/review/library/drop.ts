import { go } from '../../shell/router.js';
import type { Source } from './sources.js';

const isField = (event: Event): boolean =>
  event
    .composedPath()
    .some((at) => at instanceof HTMLInputElement || at instanceof HTMLTextAreaElement);

export const sourceOf = (file: File): Source => ({
  name: file.webkitRelativePath || file.name,
  content: file,
});

async function sourcesIn(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const sources: Source[][] = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return sources.flat();
    sources.push(...(await Promise.all(some.map(sourcesIn))));
  }
}

/** A browser empties `data` as soon as its event is over, so all is taken from it at once. */
async function sourcesOf(data: DataTransfer): Promise<Source[]> {
  const files = Array.from(data.items).filter(({ kind }) => kind === 'file');
  if (files.length === 0) return [{ name: '', content: data.getData('text/plain') }];
  const sources = files.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? sourcesIn(entry) : file ? [sourceOf(file)] : [];
  });
  return (await Promise.all(sources)).flat();
}

/** On the list of puzzles, files become a set of problems. */
function open(data: DataTransfer): void {
  const loading = /^#\/puzzles(\/\w+)?$/.test(location.hash)
    ? import('../../puzzles/sets/importer.js').then(({ setImporter }) => setImporter)
    : import('./record-importer.js').then(({ recordImporter }) => recordImporter);
  Promise.all([loading, sourcesOf(data)]).then(
    ([importer, sources]) => importer.add(sources),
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

/** Lets records be dropped or pasted anywhere in the app. */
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
