import { html, type TemplateResult } from 'lit-html';

/** Line drawings on a 24-unit square. */
export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  hint: 'M9.5 17v-1.5C8 14.3 6.5 12.5 6.5 9.5a5.5 5.5 0 0 1 11 0c0 3-1.5 4.8-3 6V17zM10 20.5h4',
  pass: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  more: 'M5 11.5v1m7-1v1m7-1v1',
  check: 'm4.5 12.5 5 5 10-11',
  cross: 'm6 6 12 12M18 6 6 18',
  turn: 'M19 13a7 7 0 1 1-2.5-5.4L20 10m0-5.5V10h-5.5',
  swap: 'M4 8h15l-4-4m5 12H5l4 4',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  play: 'M8 5v14l11-7z',
  cube: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  eye: 'M2.5 12Q6 5.5 12 5.5t9.5 6.5Q18 18.5 12 18.5T2.5 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  sound: 'M4 9.5v5h4l5 4v-13l-5 4zM16.5 9q2 3 0 6M19 6.5q3.5 5.5 0 11',
  faces: 'M4 12h16M9 8l3-4 3 4M9 16l3 4 3-4',
  keyboard: 'M3 6.5h18v11H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8',
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
