import { html, type TemplateResult } from 'lit';
import type { ClockSettings } from '../../match/clock.js';
import { choiceField, numberField, optionsOf } from '../shell/fields.js';
import { words } from '../words/words.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

const USUAL_CLOCKS = {
  none: null,
  fischer: { kind: 'fischer', mainMs: 5 * MINUTE, incrementMs: 10 * SECOND },
  byoyomi: { kind: 'byoyomi', mainMs: 10 * MINUTE, periodMs: 30 * SECOND, periods: 3 },
} as const;

function details(clock: ClockSettings, change: (clock: ClockSettings) => void): TemplateResult[] {
  const { sheet } = words();
  const field = (
    label: string,
    key: string,
    value: number,
    unit: number,
    min: number,
    max: number,
  ) =>
    numberField({
      label,
      value: value / unit,
      min,
      max,
      change: (to) => change({ ...clock, [key]: to * unit }),
    });
  if (clock.kind === 'fischer') {
    return [
      field(sheet.minutes, 'mainMs', clock.mainMs, MINUTE, 1, 600),
      field(sheet.increment, 'incrementMs', clock.incrementMs, SECOND, 0, 600),
    ];
  }
  return [
    field(sheet.minutes, 'mainMs', clock.mainMs, MINUTE, 0, 600),
    field(sheet.period, 'periodMs', clock.periodMs, SECOND, 1, 600),
    field(sheet.periods, 'periods', clock.periods, 1, 1, 30),
  ];
}

export function clockFields(
  clock: ClockSettings | null,
  change: (clock: ClockSettings | null) => void,
): TemplateResult {
  const { sheet } = words();
  return html`${choiceField<keyof typeof USUAL_CLOCKS>({
    label: sheet.clock,
    value: clock?.kind ?? 'none',
    options: optionsOf(sheet.clocks),
    change: (kind) => change(USUAL_CLOCKS[kind]),
  })}
  ${clock ? details(clock, change) : ''}`;
}
