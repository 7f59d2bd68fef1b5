import type { ReactiveController } from 'lit';

/** Something that lies over a screen, and has no address of its own. */
export interface Overlay {
  isOpen(): boolean;
  close(): void;
}

/** While an overlay is open, the browser's Back closes it and stays on the screen. */
export class BackStop implements ReactiveController {
  private hasEntry = false;

  constructor(private readonly overlay: Overlay) {}

  hostConnected(): void {
    this.hasEntry = history.state === 'overlay' && this.overlay.isOpen();
    addEventListener('popstate', this.noticeBack);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.noticeBack);
  }

  hostUpdated(): void {
    if (this.overlay.isOpen() === this.hasEntry) return;
    this.hasEntry = !this.hasEntry;
    if (this.hasEntry) history.pushState('overlay', '');
    else history.back();
  }

  private readonly noticeBack = (): void => {
    if (!this.hasEntry) return;
    this.hasEntry = false;
    this.overlay.close();
  };
}
