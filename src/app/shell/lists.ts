import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/index.js';
import { words } from '../words/words.js';
import { confirm } from './confirm.js';
import { APP_ICONS } from './icons.js';

/** Shows a long list a page at a time. */
export class Paging {
  static readonly LENGTH = 20;
  private shown = Paging.LENGTH;

  constructor(private readonly redraw: () => void) {}

  of<T>(all: readonly T[]): T[] {
    return all.slice(0, this.shown);
  }

  more(all: readonly unknown[]): TemplateResult | null {
    const showMore = (): void => {
      this.shown += Paging.LENGTH;
      this.redraw();
    };
    if (all.length <= this.shown) return null;
    return html`<button class="button" @click=${showMore}>${words().list.more}</button>`;
  }
}

/** A list's delete button, which asks first. */
export function removeButton(
  screen: HTMLElement,
  remove: () => void,
  { warning, label }: { readonly warning?: string; readonly label?: string } = {},
): TemplateResult {
  const { list } = words();
  const press = async (): Promise<void> => {
    if (!(await confirm({ title: list.askDelete, warning, yes: list.reallyDelete }))) return;
    remove();
    screen.querySelector('h1')?.focus();
  };
  return html`<button
    class="round"
    aria-label=${label ?? list.delete}
    aria-haspopup="dialog"
    @click=${press}
  >
    ${icon(APP_ICONS.trash)}
  </button>`;
}
