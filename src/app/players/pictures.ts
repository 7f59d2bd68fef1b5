import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/index.js';
import type { Look } from '../storage/players.js';

/** Line drawings on a 24-unit square. players.css gives each a colour of its own. */
const DRAWINGS: Readonly<Record<Look['picture'], string>> = {
  cat: 'M5 11V4l4.5 3h5L19 4v7q1 8-7 8t-7-8M9 12v.5m6-.5v.5M11 15l1 1 1-1M2.5 14H6m12 0h3.5',
  fish: 'M2.5 12Q6 6.5 11 6.5T17.5 12Q16 17.5 11 17.5T2.5 12M17.5 12l4-4.5v9zM7 11v.3M10.5 9q1.5 3 0 6',
  bird: 'M3 10l3-1a4 4 0 0 1 7.5-.5Q15 12 21 10q0 8-8 8T6 11zM9 8.8v.2M11 18v3m3-3v3M11.5 13q2 2 4.5 1',
  rabbit:
    'M8.5 11Q6 3 8.5 2.5T11 10h2q0-8 2.5-7.5t0 8.5A6 5.5 0 1 1 8.5 11M9.5 15v.4m5-.4v.4M11.3 18h1.4',
  star: 'm12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5M17 4v3m-1.5-1.5h3',
  sun: 'M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 2v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5',
  flower:
    'M7 3.5 9.5 6 12 3l2.5 3L17 3.5V8a5 5 0 0 1-10 0zM12 13v8.5M12 20q-5 0-6-4.5 5 0 6 4.5 1-4.5 6-4.5-1 4.5-6 4.5',
  tree: 'm12 2.5 5 6.5h-2.5l5 8.5h-15l5-8.5H7zM12 17.5v4',
  apple: 'M12 8Q5 5 4.5 12T10 21l2-.5 2 .5q6-2 5.5-9T12 8q0-4 3.5-5',
  boat: 'M3 16h18l-3 4.5H6zM12 16V3l7 10h-7M9.5 7 5.5 13h4z',
  rocket:
    'M12 2.5Q17 7 15.5 17h-7Q7 7 12 2.5M8.3 13 5 17v3l3.5-3m7.2-4L19 17v3l-3.5-3M12 19.5V22M12 8a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
};

export function portrait(picture: Look['picture']): TemplateResult {
  return html`<span class="portrait ${picture}">${icon(DRAWINGS[picture])}</span>`;
}
