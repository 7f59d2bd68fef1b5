import { html, type TemplateResult } from 'lit-html';
import type { Words } from '../words/en.js';

export interface LogEntry {
  readonly typed: string;
  readonly answer: string;
}

const LONGEST_LOG = 200;

export function withEntry(log: readonly LogEntry[], entry: LogEntry): LogEntry[] {
  // Dropping the oldest shifts every line, which a screen reader would read out, so it is rare.
  return [...(log.length >= LONGEST_LOG ? log.slice(-10) : log), entry];
}

/** The text box for moves and questions, with the log of its answers. */
export function talkView(
  words: Words,
  log: readonly LogEntry[],
  onTyped: (text: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const box = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    const text = box.value.trim();
    box.value = '';
    if (text) onTyped(text);
  };
  const entry = ({ typed, answer }: LogEntry): TemplateResult =>
    html`<p><b>${typed}:</b> ${answer}</p>`;
  return html`<form @submit=${submit}>
      <input
        type="text"
        aria-label=${words.talk.label}
        placeholder=${words.talk.label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="send"
        maxlength="60"
      />
    </form>
    <div class="log" role="log" aria-label=${words.talk.log} tabindex=${log.length > 0 ? 0 : -1}>
      <div>${log.map(entry)}</div>
    </div>`;
}
