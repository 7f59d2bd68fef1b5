import { html, type LitElement, type TemplateResult } from 'lit';
import { playerWords } from '../players/words.js';
import { download, isoDay } from '../shell/download.js';
import { fileButton } from '../shell/fields.js';
import { exportEverything, importEverything, LARGEST_BACKUP_MB } from '../storage/backup.js';
import { words } from '../words/words.js';

export async function saveBackup(): Promise<void> {
  download(`kokyu-${isoDay(Date.now())}.json`, await exportEverything(), 'application/json');
}

/** Export and Import, and the line that says how it went. */
export class BackupControls {
  private message = '';
  /** Imports take turns, so that the last word is about the last file. */
  private loading: Promise<unknown> = Promise.resolve();

  constructor(private readonly screen: LitElement) {}

  /** `more` goes beside the two buttons. */
  view(more: unknown = ''): TemplateResult {
    const { data } = words().settings;
    const load = (files: File[]): void => {
      this.loading = this.loading.then(() => this.load(files)).catch(reportError);
    };
    return html`<div class="buttons">
        <button class="button" @click=${saveBackup}>${data.export}</button>
        ${fileButton(data.import, '.json,application/json', load, 'files')} ${more}
      </div>
      <p role="status">${this.message}</p>`;
  }

  say(message: string): void {
    this.message = message;
    this.screen.requestUpdate();
  }

  private async load(files: readonly File[]): Promise<void> {
    const outcomes: string[] = [];
    for (const file of files) {
      const outcome = await importEverything(file, playerWords().unnamed, ({ stored, all }) =>
        this.say(words().settings.data.importing(stored, all)),
      );
      // The file may have changed the language.
      const { imported, importedSome, refused } = words().settings.data;
      const text =
        typeof outcome === 'string'
          ? refused[outcome](LARGEST_BACKUP_MB)
          : outcome.stored === outcome.all
            ? imported(outcome.all)
            : importedSome(outcome.stored, outcome.all);
      outcomes.push(files.length > 1 ? `${file.name}: ${text}` : text);
    }
    this.say(outcomes.join(' '));
  }
}
