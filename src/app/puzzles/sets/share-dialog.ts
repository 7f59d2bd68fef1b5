import { html, type TemplateResult } from 'lit';
import { LinkError, packSgf } from '../../../records/link.js';
import { appLink, LONGEST_IN_QR_CODE, qrCode, shareBox } from '../../friend/share.js';
import { DialogElement, dialogView } from '../../shell/dialog.js';
import { download, fileNameOf } from '../../shell/download.js';
import { puzzleWords } from '../current-words.js';
import { sgfOfSet } from './problem-file.js';
import type { ProblemSet } from './stored.js';

/** Absent for a set that no link can hold. */
async function linkTo(set: ProblemSet): Promise<string | undefined> {
  try {
    return appLink(`/sets/link/${await packSgf(sgfOfSet(set))}`);
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

/** A set as a QR code, a link and a file, as far as each can hold it. */
class ShareSetDialog extends DialogElement {
  constructor(
    private readonly set: ProblemSet,
    private readonly link?: string,
  ) {
    super();
  }

  protected override render(): TemplateResult {
    const { set, link } = this;
    const own = puzzleWords().sets;
    const save = (): void =>
      download(`${fileNameOf(set.name)}.sgf`, sgfOfSet(set), 'application/x-go-sgf');
    const fitsCode = link && link.length <= LONGEST_IN_QR_CODE;
    return dialogView(
      own.share,
      html`${fitsCode ? qrCode(link) : html`<p>${link ? own.noQrCode : own.noLink}</p>`}
        ${link ? shareBox(link, own.link) : ''}
        <button class="button ${link ? '' : 'filled'}" @click=${save}>${own.saveFile}</button>`,
    );
  }
}

customElements.define('kokyu-share-set', ShareSetDialog);

export async function shareSet(set: ProblemSet): Promise<void> {
  new ShareSetDialog(set, await linkTo(set)).open();
}
