import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { explainLead } from '../../../review/explain.js';
import type { FoundMistake } from '../../../review/game-review.js';
import { countMoves } from '../../../records/edit/cursor.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { voiceAt } from './parts.js';

/** The graph never magnifies a lead smaller than this to its full height. */
const SMALLEST_RANGE = 10;
/** Of the half height, what the largest lead takes, which leaves room for a mistake's sign. */
const REACH = 40;

/** Each grade has a shape as well as a colour. */
const SIGNS = {
  doubtful: 'M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  mistake: 'M0-5 5 4H-5z',
  blunder: 'M0-7 7 0 0 7-7 0z',
};

/** How many moves the path shares with the main line. */
function numberOnMainLine({ editor: { path }, mainLine }: Workspace): number {
  const parting = path.findIndex((node, depth) => node !== mainLine[depth]);
  return countMoves(parting < 0 ? path : path.slice(0, parting));
}

function drawing(workspace: Workspace, total: number, number: number): TemplateResult {
  const leads = workspace.analyst.review?.estimates.map(({ scoreLead }) => scoreLead) ?? [];
  const range = Math.max(SMALLEST_RANGE, ...leads.map(Math.abs));
  const x = (moves: number): number => (100 * moves) / Math.max(1, total);
  const y = (moves: number): number => 50 - (REACH * leads[moves]) / range;
  const points = leads.map((_, moves) => `${x(moves)},${y(moves)}`).join(' ');
  const sign = ({ ply, grade }: FoundMistake) =>
    svg`<svg x="${x(ply.number)}%" y="${y(ply.number)}%"><path class=${grade} d=${SIGNS[grade]} /></svg>`;
  const curve = svg`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="0,50 ${points} ${x(leads.length - 1)},50" /><polyline points=${points} />
  </svg>`;
  return html`<svg aria-hidden="true">
    <line class="even" x2="100%" y1="50%" y2="50%" />
    ${leads.length > 1 ? curve : ''} ${workspace.mistakes.map(sign)}
    <line class="here" x1="${x(number)}%" x2="${x(number)}%" y1="4" y2="100%" />
  </svg>`;
}

/** The score along the main line, with Black's lead upwards. It is also the slider for scrubbing. */
export function graphView(workspace: Workspace): TemplateResult {
  const { editor, mainLine, analyst } = workspace;
  const { graph, graphValue } = reviewWords().record;
  const [total, number] = [countMoves(mainLine), numberOnMainLine(workspace)];
  const lead = analyst.review?.estimates[number]?.scoreLead;
  const estimate = lead === undefined ? '' : explainLead(voiceAt(editor), lead);
  const scrub = ({ target }: Event): void =>
    workspace.browse((cursor) => {
      cursor.goTo(mainLine);
      cursor.goToMove((target as HTMLInputElement).valueAsNumber);
    });
  return html`<div class="graph">
    <span class="ends" aria-hidden="true">
      <i class="chip"></i><span class="white"><i class="chip"></i></span>
    </span>
    <div class="plot">
      ${drawing(workspace, total, number)}
      <input
        type="range"
        aria-label=${graph}
        aria-valuetext=${boardWords().sentences([graphValue(number, total), estimate])}
        max=${total}
        .value=${live(String(number))}
        @input=${scrub}
      />
    </div>
    <span class="count" aria-hidden="true"><b>${number}</b><small>/ ${total}</small></span>
  </div>`;
}
