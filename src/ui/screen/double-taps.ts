// A tap often brings another button under the finger. The rest of a double tap must not press it.

/** The second tap of a double tap comes within 300 ms. */
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 56;
/** Controls that stay what they are and that people do press twice in a row, or groups of them. */
const REPEATABLE = '[data-repeatable], [role=switch], [aria-pressed]';

type Root = ShadowRoot | HTMLElement;

/** Lays something unseen over a part of the window, which takes its taps for a while. */
export function shield(root: Root, { x, y, width, height }: DOMRectInit, ms: number): void {
  const cover = document.createElement('div');
  const [left, top, across, down] = [x, y, width, height].map((length) => `${length}px`);
  const box = {
    left,
    top,
    width: across,
    height: down,
    position: 'fixed',
    zIndex: '9',
    margin: '0',
  };
  Object.assign(cover.style, box, { padding: '0', border: '0', opacity: '0', touchAction: 'none' });
  // So that the focus stays where it is.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  root.append(cover);
  // In the top layer, no transform of the page round it can move it.
  cover.setAttribute('popover', 'manual');
  cover.showPopover?.();
  setTimeout(() => cover.remove(), ms);
}

export function ignoreDoubleTaps(root: Root): void {
  const onClick = (event: Event): void => {
    const { detail, clientX, clientY } = event as MouseEvent;
    const control = event.composedPath().find((at) => (at as Element).matches?.('button, a[href]'));
    // A key, or a script, makes a click whose `detail` is 0.
    if (detail === 0 || !control || (control as Element).closest(REPEATABLE)) return;
    const [x, y] = [clientX - FINGER_PX / 2, clientY - FINGER_PX / 2];
    shield(root, { x, y, width: FINGER_PX, height: FINGER_PX }, DOUBLE_TAP_MS);
  };
  root.addEventListener('click', onClick, { capture: true });
}
