import { html, type TemplateResult } from 'lit';
import { EngineOnDemand } from '../../engine/browser/on-demand.js';
import { confirm } from '../shell/confirm.js';
import { engine } from '../shell/engine.js';
import { choiceField, fileButton, optionsOf, switchField } from '../shell/fields.js';
import { samplePicture } from '../shell/picture.js';
import { Screen } from '../shell/screen.js';
import { eraseEverything } from '../storage/backup.js';
import { modelName, removeModel, saveModel } from '../storage/model.js';
import { isStorageKept } from '../storage/persistence.js';
import { changeSettings, settings, type Settings } from '../storage/settings.js';
import { words } from '../words/words.js';
import { BackupControls } from './backup-controls.js';

type KeysOf<T> = { [Key in keyof Settings]: Settings[Key] extends T ? Key : never }[keyof Settings];

function choice(name: KeysOf<string>): TemplateResult {
  const { label, options } = words().settings[name];
  return choiceField<string>({
    label,
    value: settings()[name],
    options: optionsOf<string>(options),
    change: (value) => changeSettings({ [name]: value }),
  });
}

function toggle(name: Exclude<KeysOf<boolean>, 'faceToFace'>): TemplateResult {
  const change = (value: boolean): void => changeSettings({ [name]: value });
  return switchField({ ...words().settings[name], value: settings()[name], change });
}

function playersView(): TemplateResult {
  const { help, open } = words().settings.players;
  return html`<p class="help">${help}</p>
    <div class="buttons"><a class="button" href="#/players">${open}</a></div>`;
}

export class SettingsScreen extends Screen {
  private modelMessage = '';
  private readonly backup = new BackupControls(this);
  private isKept?: boolean;

  /** `back` leads to the screen that Settings was opened from. */
  constructor(private readonly back: string) {
    super();
  }

  protected get heading(): string {
    return words().settings.title;
  }

  protected override firstUpdated(): void {
    void isStorageKept().then((isKept) => {
      this.isKept = isKept;
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    const { sections } = words().settings;
    const section = (title: string, content: unknown): TemplateResult =>
      html`<section class="card">
        <h2>${title}</h2>
        ${content}
      </section>`;
    return html`<div class="page settings">
      ${this.header(this.back)}
      <div class="preview">${samplePicture('go', true)}</div>
      <div class="sections">
        ${section(sections.look, [choice('language'), choice('theme'), choice('view'), toggle('coordinates')])}
        ${section(sections.play, [toggle('confirmMoves'), toggle('coach'), toggle('hints')])}
        ${section(sections.senses, [toggle('sound'), choice('motion'), choice('speech')])}
        ${section(sections.players, playersView())} ${section(sections.model, this.modelView())}
        ${section(sections.data, this.dataView())}
        <p class="credits">${words().settings.credits}</p>
      </div>
    </div>`;
  }

  private modelView(): TemplateResult {
    const { model } = words().settings;
    const name = modelName();
    const remove = async (): Promise<void> => {
      await removeModel();
      engine.close();
    };
    return html`<p class="help">${name ? model.using(name) : model.help}</p>
      <div class="buttons">
        ${fileButton(model.choose, '.gz,.bin,.txt', ([file]) => void this.useModel(file))}
        ${name ? html`<button class="button" @click=${remove}>${model.remove}</button>` : ''}
      </div>
      <p role="status">${this.modelMessage}</p>`;
  }

  /** Starts an engine on the file first, so that a network which cannot run is never kept. */
  private async useModel(file: File): Promise<void> {
    const { model } = words().settings;
    this.say(model.checking);
    const bytes = file.arrayBuffer().then((buffer) => new Uint8Array(buffer));
    const trial = new EngineOnDemand(async () => ({ model: (await bytes).slice() }));
    try {
      await trial.get();
      await saveModel(file.name, await bytes);
      engine.close();
      this.say(model.ready);
    } catch (error) {
      this.say(model.refused((error as Error).message));
    } finally {
      trial.close();
    }
  }

  private dataView(): TemplateResult {
    const { data } = words().settings;
    const erase = async (): Promise<void> => {
      if (
        !(await confirm({
          title: data.askErase,
          warning: data.eraseWarning,
          yes: data.reallyErase,
        }))
      )
        return;
      const isErased = await eraseEverything().then(
        () => true,
        () => false,
      );
      engine.close();
      this.backup.say(words().settings.data[isErased ? 'erased' : 'notErased']);
    };
    const keeping = this.isKept === undefined ? '' : this.isKept ? data.kept : data.notKept;
    return html`<p class="help">${data.help} ${keeping}</p>
      ${this.backup.view(html`<button class="button danger" aria-haspopup="dialog" @click=${erase}>${data.erase}</button>`)}`;
  }

  private say(message: string): void {
    this.modelMessage = message;
    this.requestUpdate();
  }
}

customElements.define('kokyu-settings', SettingsScreen);
