// A page may have dozens of diagrams. Those far out of sight are drawn after it has been shown.

/** Short enough for the page to answer a touch between two slices. */
const SLICE_MS = 30;
/** Above and below the window, in its heights. */
const NEAR = 2;

const waiting = new Map<Element, () => void>();

export function isNearWindow(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom >= -NEAR * innerHeight && top <= (NEAR + 1) * innerHeight;
}

function drawSlice(): void {
  const all = [...waiting.keys()];
  if (all.length === 0) return;
  setTimeout(drawSlice);
  // The reader may have scrolled.
  const nearFirst = new Set([...all.filter(isNearWindow), ...all]);
  const end = performance.now() + SLICE_MS;
  for (const element of nearFirst) if (performance.now() < end) drawIfWaiting(element);
}

export function drawLater(element: Element, draw: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(() => setTimeout(drawSlice));
  waiting.set(element, draw);
}

export function drawIfWaiting(element: Element): void {
  const draw = waiting.get(element);
  waiting.delete(element);
  draw?.();
}
