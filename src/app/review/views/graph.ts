import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Estimate } from '../../../engine/engine-client.js';
import { countMoves } from '../../../records/edit/cursor.js';
import { explainLead } from '../../../review/explain.js';
import type { FoundMistake } from '../../../review/game-review.js';
import { boardWords } from '../../shell/appearance.js';
import { changeStudyChoices, studyChoices } from '../choices.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { percent, signed, voiceAt } from './parts.js';

/** Of the half height, what the end of the scale takes, which leaves room for a mistake's sign. */
const REACH = 40;

/** Each grade has a shape as well as a colour. */
const SIGNS = {
  doubtful: 'M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  mistake: 'M0-5 5 4H-5z',
  blunder: 'M0-7 7 0 0 7-7 0z',
};

/** What the graph shows: from −1, White's end, to 1, Black's. */
interface Scale {
  height(estimate: Estimate): number;
  readonly end: string;
  /** For whoever is ahead. */
  figure(estimate: Estimate): string;
}

const WIN_RATE: Scale = {
  height: ({ winRate }) => 2 * winRate - 1,
  end: percent(1),
  figure: ({ winRate }) => percent(Math.max(winRate, 1 - winRate)),
};

function leadScale(estimates: readonly Estimate[]): Scale {
  const largest = Math.max(10, ...estimates.map(({ scoreLead }) => Math.abs(scoreLead)));
  const step = largest > 50 ? 25 : 10;
  const range = step * Math.ceil(largest / step);
  return {
    height: ({ scoreLead }) => scoreLead / range,
    end: `+${range}`,
    figure: ({ scoreLead }) => signed(Math.abs(scoreLead)),
  };
}

/** How many moves the path shares with the main line. */
function numberOnMainLine({ editor: { path }, mainLine }: Workspace): number {
  const parting = path.findIndex((node, depth) => node !== mainLine[depth]);
  return countMoves(parting < 0 ? path : path.slice(0, parting));
}

function curveView(workspace: Workspace, heights: number[], x: (moves: number) => number) {
  const y = (moves: number): number => 50 - REACH * heights[moves];
  const points = heights.map((_, moves) => `${x(moves)},${y(moves)}`).join(' ');
  const sign = ({ ply, grade }: FoundMistake) =>
    svg`<svg x="${x(ply.number)}%" y="${y(ply.number)}%"><path class=${grade} d=${SIGNS[grade]} /></svg>`;
  const ends = [50 - REACH, 50 + REACH].map(
    (end) => svg`<line class="end" x2="100%" y1="${end}%" y2="${end}%" />`,
  );
  return svg`${ends}<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="0,50 ${points} ${x(heights.length - 1)},50" /><polyline points=${points} />
  </svg>${workspace.findings.mistakes.filter(({ ply }) => ply.number < heights.length).map(sign)}`;
}

/** The figure at the move on the board. Pressing it switches between the lead and the win rate. */
function readout(scale: Scale, estimate: Estimate | undefined): TemplateResult {
  const own = reviewWords().graph;
  const { graph } = studyChoices();
  const other = graph === 'lead' ? 'winRate' : 'lead';
  const leader = estimate && scale.height(estimate) < 0 ? 'white' : 'black';
  return html`<button
    class="readout ${leader}"
    data-repeatable
    @click=${() => changeStudyChoices({ graph: other })}
  >
    <b>${estimate ? html`<i class="chip"></i>${scale.figure(estimate)}` : '–'}</b>
    <small>${own.shows[graph]}</small> <span class="unseen">${own.switchTo[other]}</span>
  </button>`;
}

/** The score along the main line, with Black's upwards. It is also the slider for scrubbing. */
export function graphView(workspace: Workspace): TemplateResult | null {
  const { editor, mainLine, analyst } = workspace;
  const own = reviewWords().graph;
  const [total, number] = [countMoves(mainLine), numberOnMainLine(workspace)];
  if (total === 0) return null;
  const estimates = analyst.review?.estimates ?? [];
  const hasCurve = estimates.length > 1 || analyst.isOn;
  const scale = studyChoices().graph === 'lead' ? leadScale(estimates) : WIN_RATE;
  const here = estimates.at(number);
  const said = here
    ? [explainLead(voiceAt(editor), here.scoreLead), own.chance(percent(here.winRate))]
    : [];
  const x = (moves: number): number => (100 * moves) / total;
  const scrub = ({ target }: Event): void =>
    workspace.browse((cursor) => {
      cursor.goTo(mainLine);
      cursor.goToMove((target as HTMLInputElement).valueAsNumber);
    });
  const ends = html`<span class="ends" aria-hidden="true">
    <span><i class="chip"></i>${scale.end}</span>
    <span class="white"><i class="chip"></i>${scale.end}</span>
  </span>`;
  return html`<div class="graph ${hasCurve ? 'drawn' : ''}">
    ${hasCurve ? ends : ''}
    <div class="plot">
      <svg aria-hidden="true">
        <line class="even" x2="100%" y1="50%" y2="50%" />
        ${hasCurve ? curveView(workspace, estimates.map(scale.height), x) : ''}
        <line class="here" x1="${x(number)}%" x2="${x(number)}%" y1="12%" y2="88%" />
      </svg>
      <input
        type="range"
        aria-label=${own.title}
        aria-valuetext=${boardWords().sentences([own.value(number, total), ...said])}
        max=${total}
        .value=${live(String(number))}
        @input=${scrub}
      />
    </div>
    <span class="count" aria-hidden="true"><b>${number}</b><small>/ ${total}</small></span>
    ${hasCurve ? readout(scale, here) : ''}
  </div>`;
}
