import { html, type TemplateResult } from 'lit';
import { voiceOf } from '../../../element/replay/voice.js';
import { nameMoveOn } from '../../../element/replay/naming.js';
import { replayWords } from '../../../element/replay/words.js';
import { ruby } from '../../../element/views/parts.js';
import { PositionView } from '../../../games/position-view.js';
import { gameInfo, type GameInfo, type GameRecord } from '../../../records/index.js';
import type { Voice } from '../../../review/explain.js';
import { GRADE_SIGNS, type Grade } from '../../../review/grade.js';
import type { Cursor } from '../../../records/edit/cursor.js';
import { boardWords } from '../../shell/appearance.js';
import { reviewWords } from '../words/words.js';

const LONGEST_NAME = 100;

export const voiceAt = ({ stop }: Cursor): Voice =>
  voiceOf(boardWords(), PositionView.of(stop.position));

export const nameAt = ({ stop }: Cursor, move: string): string =>
  nameMoveOn(boardWords(), PositionView.of(stop.position), move);

/** BlockGo is for children, so there a sentence carries furigana. */
export function sentence({ stop }: Cursor, text: string): (string | TemplateResult)[] {
  return stop.position.game === 'blockgo' ? ruby(boardWords().furigana(text)) : [text];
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

export const shortened = (text?: string): string | undefined => text?.slice(0, LONGEST_NAME);

/** The players, or failing those the title, or the game and its board. */
export function titleOf(record: GameRecord, info = gameInfo(record)): string {
  const [black, white] = [info.players.black, info.players.white].map(shortened);
  if (black || white) return replayWords(boardWords()).players(black, white);
  return shortened(info.title) ?? boardTitle(info);
}

/** `aria-disabled` rather than `disabled`, so that a button keeps the focus while it waits. */
export function button(label: unknown, run: () => void, look = '', isOff = false): TemplateResult {
  return html`<button class="button ${look}" aria-disabled=${isOff} @click=${() => isOff || run()}>
    ${label}
  </button>`;
}
