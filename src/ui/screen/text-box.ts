import { html, type TemplateResult } from 'lit-html';
import { OnDemand } from '../on-demand.js';
import type { LogEntry } from '../position/board-state.js';
import type { InteractiveBoard } from '../position/interactive-board.js';

const RESPOND = new OnDemand(async () => (await import('../speech/typed-input.js')).respond);
const LONGEST_LOG = 200;

async function takeTyped(board: InteractiveBoard, typed: string): Promise<void> {
  const answer = (await RESPOND.load())(board, typed);
  const { log } = board.state.interaction;
  // Dropping the oldest shifts every line, which a screen reader would read out, so it is rare.
  const kept = log.length >= LONGEST_LOG ? log.slice(-10) : log;
  if (answer) board.state.set({ log: [...kept, { typed, answer }] });
}

/** The text box for moves and questions, with the log of its answers. */
export function textBoxView(board: InteractiveBoard): TemplateResult {
  const { talk } = board.state.words;
  const { log } = board.state.interaction;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const box = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    const text = box.value.trim();
    box.value = '';
    if (text) void takeTyped(board, text);
  };
  const entry = ({ typed, answer }: LogEntry): TemplateResult =>
    html`<p><b>${typed}:</b> ${answer}</p>`;
  return html`<div class="talk" @focusin=${() => RESPOND.now()}>
    <form @submit=${submit}>
      <input
        type="text"
        aria-label=${talk.label}
        placeholder=${talk.label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="send"
        maxlength="60"
      />
    </form>
    <div class="log" role="log" aria-label=${talk.log} tabindex=${log.length > 0 ? 0 : -1}>
      <div>${log.map(entry)}</div>
    </div>
  </div>`;
}
