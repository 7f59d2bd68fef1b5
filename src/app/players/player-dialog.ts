import { html, type TemplateResult } from 'lit';
import { DialogElement, dialogView } from '../shell/dialog.js';
import { allPlayers, LONGEST_NAME, looksLike, PICTURE_NAMES } from '../storage/players.js';
import type { Look, Profile } from '../storage/players.js';
import { portrait } from './pictures.js';
import { playerWords } from './words.js';

/** A picture that nobody has yet, while there is one. */
export function freePicture(): Look['picture'] {
  const taken = allPlayers().map(({ picture }) => picture);
  return (
    PICTURE_NAMES.find((it) => !taken.includes(it)) ??
    PICTURE_NAMES[taken.length % PICTURE_NAMES.length]
  );
}

/** Asks for a first name and a picture. */
export class PlayerDialog extends DialogElement {
  constructor(
    private readonly heading: string,
    private readonly save: (look: Look) => void,
    private readonly player?: Profile,
  ) {
    super();
  }

  protected override render(): TemplateResult {
    const own = playerWords();
    const chosen = this.player?.picture ?? freePicture();
    const choice = (picture: Look['picture']): TemplateResult =>
      html`<label>
        <input
          type="radio"
          name="picture"
          value=${picture}
          aria-label=${own.pictures[picture]}
          ?checked=${picture === chosen}
        />
        ${portrait(picture)}
      </label>`;
    return dialogView(
      this.heading,
      html`<form class="form" @submit=${this.submit} @input=${this.allow}>
        <label class="text">
          <span>${own.name}</span>
          <input
            name="name"
            required
            pattern=".*\\S.*"
            maxlength=${LONGEST_NAME}
            autocomplete="off"
            autofocus
            value=${this.player?.name ?? ''}
          />
        </label>
        <div class="choices portraits" role="radiogroup" aria-label=${own.picture}>
          ${PICTURE_NAMES.map(choice)}
        </div>
        <button class="button filled">${own.save}</button>
      </form>`,
    );
  }

  private get nameField(): HTMLInputElement {
    return this.querySelector('[name=name]') as HTMLInputElement;
  }

  private readonly allow = (): void => this.nameField.setCustomValidity('');

  private readonly submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const picture = new FormData(event.target as HTMLFormElement).get('picture') as Look['picture'];
    const look = { name: this.nameField.value.trim(), picture };
    // An import tells players apart by these two.
    if (allPlayers().some((it) => it.id !== this.player?.id && looksLike(it, look))) {
      this.nameField.setCustomValidity(playerWords().taken);
      this.nameField.reportValidity();
      return;
    }
    this.close();
    this.save(look);
  };
}

customElements.define('kokyu-player', PlayerDialog);
