/** Long enough for the browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function download(fileName: string, content: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** `2026-03-09`, in the user's time zone. */
export function isoDay(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

/** A title as any system can name a file. */
export function fileNameOf(title: string): string {
  return (title.match(/[\p{L}\p{N}]+/gu) ?? ['kokyu']).join('-').slice(0, 60);
}
