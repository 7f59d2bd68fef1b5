import { words } from '../words/words.js';
import { MessageScreen, type Screen } from './screen.js';

export interface Route {
  readonly path: RegExp;
  /** Takes the groups of `path`. `null` if they name nothing. */
  open(...parts: string[]): Screen | null | Promise<Screen | null>;
}

/** With `replace`, Back skips the screen that is left. */
export function go(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

let previous = '#/';

/** The address of the screen before this one, or Home's. */
export function cameFrom(): string {
  return previous;
}

async function screenFor(path: string, routes: readonly Route[]): Promise<Screen> {
  try {
    for (const route of routes) {
      const found = route.path.exec(path);
      const screen = found && (await route.open(...found.slice(1)));
      if (screen) return screen;
    }
    return new MessageScreen(() => words().noSuchPage);
  } catch (error) {
    console.error(error);
    return new MessageScreen(() => words().couldNotLoad);
  }
}

/** The path is kept after `#`, so that any static host can serve the app from any folder. */
export function startRouter(main: HTMLElement, routes: readonly Route[]): void {
  async function show(moveFocus: boolean): Promise<void> {
    const { hash } = location;
    const screen = await screenFor(hash.slice(1), routes);
    if (location.hash !== hash) return;
    main.replaceChildren(screen);
    scrollTo(0, 0);
    await screen.updateComplete;
    // A screen reader then says where it has arrived.
    if (moveFocus && !screen.contains(document.activeElement)) screen.querySelector('h1')?.focus();
  }
  addEventListener('hashchange', ({ oldURL }) => {
    previous = new URL(oldURL).hash || '#/';
    void show(true);
  });
  void show(false);
}
