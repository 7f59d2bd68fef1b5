import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Scene } from '../../../core/scene.js';
import { sceneOf } from '../../../games/position-view.js';
import type { GameName } from '../../../games/registry.js';
import { gameOn } from '../../learn/facts.js';
import type { Step } from '../../learn/lesson.js';
import { withStepMarks } from '../../learn/marks.js';
import { boardWords, preferences } from '../../shell/appearance.js';
import { picture } from '../../shell/picture.js';
import type { Problem, Series } from '../problem.js';
import { puzzleWords } from '../current-words.js';
import './puzzles.css';

export const isChildrensGame = (game?: GameName): boolean =>
  Boolean(game && boardWords().games[game].hasFurigana);

/** A problem as it is posed, with nothing of its answer. */
export function posedScene(step: Step): Scene {
  const game = gameOn(step.board);
  return {
    ...withStepMarks(sceneOf(game), step, game, game, []),
    structure: 'none',
    hidesPlatforms: true,
  };
}

export function thumbnail(problem: Problem): TemplateResult {
  const draw = (): TemplateResult => picture({ scene: posedScene(problem.step()), label: '' });
  return html`<span class="preview" aria-hidden="true"
    >${guard([problem.address, preferences()], draw)}</span
  >`;
}

export const solvedIn = ({ problems }: Series): number =>
  problems.filter((it) => it.isSolved()).length;

export function tallyOf(series: Series): string {
  const { tally, today } = puzzleWords();
  return (series.countsTries ? today.tally : tally)(solvedIn(series), series.problems.length);
}

export const numberIn = (series: Series, index: number): number =>
  series.numberOf?.(index) ?? index + 1;
