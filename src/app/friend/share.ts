import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { encode } from 'uqr';
import { isLoopback } from '../../protocol/answers.js';
import { AppElement } from '../shell/screen.js';
import { friendWords } from './words/words.js';

/** A link to a screen of this app. Its path comes after `#`, so no server or log sees it. */
export function appLink(path: string, origin = location.origin): string {
  return `${origin}${location.pathname}#${path}`;
}

/** A longer link makes a code too fine for a camera to read off a screen. */
export const LONGEST_IN_QR_CODE = 1200;

/** Always dark on white, which is what a camera expects. */
export function qrCode(link: string): TemplateResult {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr"
    role="img"
    aria-label=${friendWords().share.qr}
    viewBox="0 0 ${size} ${size}"
  >
    <path d=${squares.join('')} />
  </svg>`;
}

/** A link with the ways to pass it on that this browser has. */
class ShareBox extends AppElement {
  link = '';
  label?: string;
  private outcome: 'copied' | 'copyYourself' | null = null;

  protected override render(): TemplateResult {
    const { share } = friendWords();
    const canShare = typeof navigator.share === 'function';
    // Closing the system's sheet counts as a failure.
    const send = (): unknown => navigator.share({ url: this.link }).catch(() => {});
    return html`<input
        readonly
        aria-label=${this.label ?? share.link}
        .value=${this.link}
        @focus=${this.select}
      />
      <div class="buttons">
        ${canShare ? html`<button class="button filled" @click=${send}>${share.share}</button>` : ''}
        <button class="button ${canShare ? '' : 'filled'}" @click=${this.copy}>
          ${share.copy}
        </button>
      </div>
      <p class="outcome" role="status">${this.outcome ? share[this.outcome] : ''}</p>
      ${isLoopback(new URL(this.link).hostname) ? html`<p class="local">${share.onlyHere}</p>` : ''}`;
  }

  private readonly select = (): void => this.querySelector('input')?.select();

  private readonly copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.link);
      this.outcome = 'copied';
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      this.select();
      this.outcome = document.execCommand('copy') ? 'copied' : 'copyYourself';
    }
    this.requestUpdate();
  };
}

customElements.define('kokyu-share', ShareBox);

export function shareBox(link: string, label?: string): unknown {
  return keyed(link, html`<kokyu-share .link=${link} .label=${label}></kokyu-share>`);
}
