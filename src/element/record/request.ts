/** A record at an `address`, or as `text` in the page. */
export interface RecordRequest {
  readonly address?: string;
  readonly text?: string;
  readonly isProblem: boolean;
}

export function recordRequestOf(element: HTMLElement): RecordRequest | undefined {
  const isProblem = element.hasAttribute('problem');
  const address = element.getAttribute('src')?.trim();
  if (address) return { address, isProblem };
  const script = element.querySelector('script[type="application/x-go-sgf"]');
  return script ? { text: script.textContent, isProblem } : undefined;
}

export function isSameRecord(a?: RecordRequest, b?: RecordRequest): boolean {
  return a?.address === b?.address && a?.text === b?.text && a?.isProblem === b?.isProblem;
}
