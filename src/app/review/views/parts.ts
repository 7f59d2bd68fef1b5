import { html, type TemplateResult } from 'lit';
import { PositionView } from '../../../games/position-view.js';
import type { Cursor } from '../../../records/edit/cursor.js';
import type { GameInfo } from '../../../records/info.js';
import type { Voice } from '../../../review/explain.js';
import { GRADE_SIGNS, type Grade } from '../../../review/grade.js';
import { nameMove, RECORD_WORDS, say, voiceOf } from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';

export const voiceAt = ({ stop }: Cursor): Voice =>
  voiceOf(boardWords(), PositionView.of(stop.position));

export const nameAt = ({ stop }: Cursor, move: string): string =>
  nameMove(boardWords(), PositionView.of(stop.position), move);

/** With furigana, where the game is one for children. */
export function sentence({ stop }: Cursor, text: string): (string | TemplateResult)[] {
  return say({ words: boardWords(), view: PositionView.of(stop.position) }, text);
}

export function gradeBadge(grade: Grade): TemplateResult {
  const name = reviewWords().analysis.grades[grade];
  return html`<span class="grade ${grade}" role="img" aria-label=${name}
    >${GRADE_SIGNS[grade]}</span
  >`;
}

export function boardTitle({ game, size }: Pick<GameInfo, 'game' | 'size'>): string {
  return `${boardWords().games[game].name} ${size.join('×')}`;
}

/** The players, or failing those the title, the file's name, or the game and its board. */
export function titleOf(info: GameInfo, fileName = ''): string {
  const { black, white } = info.players;
  if (black || white) return RECORD_WORDS[language()].players(black, white);
  // A pasted collection's games have only their numbers for names.
  const name = fileName.startsWith('#') ? `${boardTitle(info)} ${fileName}` : fileName;
  return info.title ?? (name || boardTitle(info));
}

/** To one decimal, with its sign. */
export function signed(points: number): string {
  const digits = Math.abs(points).toFixed(1);
  return (points < 0 && Number(digits) > 0 ? '−' : '+') + digits;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** `aria-disabled` rather than `disabled`, so that a button keeps the focus while it waits. */
export function button(label: unknown, run: () => void, look = '', isOff = false): TemplateResult {
  return html`<button class="button ${look}" aria-disabled=${isOff} @click=${() => isOff || run()}>
    ${label}
  </button>`;
}
