import { html, svg, type TemplateResult } from 'lit';
import { language } from '../shell/appearance.js';
import { playerWords } from './words.js';

export interface Reading {
  readonly at: number;
  readonly value: number;
}

/** A figure over time: one step for each reading, between its lowest and its highest. */
export function chartView(title: string, readings: readonly Reading[]): TemplateResult | null {
  if (readings.length === 0) return null;
  const values = readings.map(({ value }) => Math.round(value));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [readings[0], readings[readings.length - 1]].map(({ at }) =>
    new Date(at).toLocaleDateString(language(), { dateStyle: 'medium' }),
  );
  const y = (value: number): number =>
    most > least ? (100 * (most - value)) / (most - least) : 50;
  const points = values.map((value, index) => `${index},${y(value)}`).join(' ');
  const now = values[values.length - 1];
  const line = html`<div
    class="plot"
    role="img"
    aria-label=${playerWords().fromTo(values[0], first, now, last)}
  >
    <span class="scale"><span>${most}</span><span>${least}</span></span>
    <svg viewBox="0 0 ${values.length - 1} 100" preserveAspectRatio="none">
      ${svg`<polyline points=${points} />`}
    </svg>
    <span class="days"><span>${first}</span><span>${last}</span></span>
  </div>`;
  return html`<figure class="card chart">
    <figcaption>${title} <b>${now}</b></figcaption>
    ${values.length > 1 ? line : ''}
  </figure>`;
}
