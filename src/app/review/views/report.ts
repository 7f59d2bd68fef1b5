import { html, type TemplateResult } from 'lit';
import { COLORS, type Color } from '../../../core/color.js';
import type { GameName } from '../../../games/registry.js';
import { costliestTopics, PHASES, reportOn } from '../../../review/report.js';
import type { PlayerReport, Tally, Topic } from '../../../review/report.js';
import { APP_GAMES } from '../../games/index.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';
import type { Workspace } from '../workspace.js';
import { whoseField } from './analysis.js';

const MOST_TOPICS = 3;

/** Points lost a move in each part of the game, with a column for each report. */
export function phasesView(columns: readonly (readonly [string, PlayerReport])[]): TemplateResult {
  const own = reviewWords().report;
  const mean = (tally?: Tally): number => (tally ? tally.points / tally.moves : 0);
  const phases = PHASES.filter((phase) => columns.some(([, report]) => report[phase]));
  const worst = Math.max(1, ...columns.flatMap(([, it]) => phases.map((phase) => mean(it[phase]))));
  const cell = (tally?: Tally): TemplateResult =>
    html`<td>
      <span>${tally ? mean(tally).toFixed(1) : '–'}</span>
      <svg aria-hidden="true">
        <rect width="${(100 * mean(tally)) / worst}%" height="100%" rx="4" />
      </svg>
    </td>`;
  return html`<table class="phases">
    <caption>
      ${own.phasesTitle}
    </caption>
    <tr>
      <td></td>
      ${columns.map(([name]) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${phases.map(
      (phase) =>
        html`<tr>
          <th scope="row">${own.phases[phase]}</th>
          ${columns.map(([, report]) => cell(report[phase]))}
        </tr>`,
    )}
  </table>`;
}

function practiceLinks(game: GameName, topic: Topic): TemplateResult {
  const { report: own, mistakes } = reviewWords();
  const { lesson, theme } = APP_GAMES[game].practice[topic] ?? {};
  const link = (href: string, label: string): TemplateResult =>
    html`<a class="button tinted" href=${href} aria-label=${own.linkOn(label, own.topics[topic])}
      >${label}</a
    >`;
  return html`<div class="buttons">
    ${lesson ? link(`#/learn/${game}/${lesson}`, own.lesson) : ''}
    ${theme ? link(`#/puzzles/${game}/theme/${theme}`, own.problems) : link('#/mistakes', mistakes.title)}
  </div>`;
}

/** The kinds of mistake that cost most, each with its lesson and its problems. */
export function topicsView(
  game: GameName,
  report: PlayerReport,
  title: string,
): TemplateResult | null {
  const own = reviewWords().report;
  const topics = costliestTopics(report).slice(0, MOST_TOPICS);
  if (topics.length === 0) return null;
  return html`<h2>${title}</h2>
    <ul class="cards">
      ${topics.map(
        ({ topic, moves, points }) =>
          html`<li>
            <p><b>${own.topics[topic]}</b> <small>${own.cost(moves, Math.round(points))}</small></p>
            ${practiceLinks(game, topic)}
          </li>`,
      )}
    </ul>`;
}

export function reportView(workspace: Workspace): TemplateResult | null {
  const { review } = workspace.analyst;
  if (!review) return null;
  const { report: own, analysis, progress } = reviewWords();
  const { player } = workspace.findings;
  const { game } = review.transcript.options;
  const reports = { black: reportOn(review, 'black'), white: reportOn(review, 'white') };
  const topicsOf = (color: Color) => topicsView(game, reports[color], own.topicsOf(color));
  const soFar = analysis.progress(review.searchedMoves, review.plies.length);
  return html`<div class="columns">
    <section>
      ${review.stage === 'done' ? '' : html`<p class="quiet">${soFar}</p>`}
      ${phasesView(COLORS.map((color) => [boardWords().color[color], reports[color]]))}
      ${whoseField(workspace)} <a class="button" href="#/progress">${progress.title}</a>
    </section>
    <section>
      ${COLORS.filter((color) => player === 'both' || color === player).map(topicsOf)}
    </section>
  </div>`;
}
