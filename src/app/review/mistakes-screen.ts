import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { sidesOf } from '../../games/go/options.js';
import { sceneOfPosition } from '../../games/position-view.js';
import { replayTranscript } from '../../games/transcript.js';
import { isDue, numberOf } from '../../review/practice.js';
import { language } from '../shell/appearance.js';
import { Paging, removeButton } from '../shell/lists.js';
import { picture } from '../shell/picture.js';
import { Screen } from '../shell/screen.js';
import { storedMistakes, type StoredMistake } from './stored-mistakes.js';
import { boardTitle, gradeBadge } from './views/parts.js';
import { reviewWords } from './words/words.js';

type Entry = [id: string, stored: StoredMistake];

/** Those that come back soonest first, and the learnt ones last. */
function sortedMistakes(): Entry[] {
  const when = ([, { due }]: Entry): number => due ?? Number.MAX_SAFE_INTEGER;
  return storedMistakes.entries().sort((a, b) => when(a) - when(b));
}

function dueMistakes(): string[] {
  return sortedMistakes().flatMap(([id, stored]) => (isDue(stored, Date.now()) ? [id] : []));
}

function whenText(stored: StoredMistake): string {
  const own = reviewWords().mistakes;
  if (stored.due === null) return own.learnt;
  if (isDue(stored, Date.now())) return own.due;
  return own.dueOn(new Date(stored.due).toLocaleDateString(language(), { dateStyle: 'medium' }));
}

export class MistakesScreen extends Screen {
  private readonly paging = new Paging(() => this.requestUpdate());

  protected get heading(): string {
    return reviewWords().mistakes.title;
  }

  protected override render(): TemplateResult {
    const own = reviewWords().mistakes;
    const [all, due] = [sortedMistakes(), dueMistakes()];
    const practise = html`<a class="button filled" href="#/mistakes/${due[0]}"
      >${own.practise(due.length)}</a
    >`;
    return html`<div class="page narrow opening">
      ${this.header()}
      <p class="quiet">${own.about}</p>
      ${due.length > 0 ? practise : ''}
      ${all.length === 0 ? html`<p class="empty">${own.none}</p>` : ''}
      <ul class="listings">
        ${repeat(
          this.paging.of(all),
          ([id]) => id,
          (entry) => this.line(entry),
        )}
      </ul>
      ${this.paging.more(all)}
    </div>`;
  }

  private line([id, stored]: Entry): TemplateResult {
    const { before, mistake } = stored;
    const title = boardTitle({ game: before.options.game, size: sidesOf(before.options.size) });
    const scene = sceneOfPosition(replayTranscript(before));
    return html`<li class="card">
      <a class="listing" href="#/mistakes/${id}">
        <span class="thumbnail" aria-hidden="true">${picture({ scene, label: title })}</span>
        <span class="about">
          <b>${title} ${gradeBadge(mistake.grade)}</b>
          <span>${reviewWords().mistakes.toPlay(mistake.color, numberOf(stored))}</span>
          <small>${whenText(stored)}</small>
        </span>
      </a>
      ${removeButton(this, () => storedMistakes.delete(id))}
    </li>`;
  }
}

customElements.define('kokyu-mistakes', MistakesScreen);
