import { tidy } from './numbers.js';

const WHOLE_DATE = /(\d{4})\s*[-./年년]\s*(\d\d?)\s*[-./月월]\s*(\d\d?)(?!\d)[日일]?/.source;
const SPELLINGS = [
  new RegExp(`^${WHOLE_DATE}`),
  /^(\d{4})(\d\d)(\d\d)(?=\D|$|\d{4}$|\d{6}$)/,
  /^(\d{4})\s*[-./年년]\s*(\d\d?)(?!\d)[月월]?/,
  /^(\d{4})(?!\d)[年년]?/,
  new RegExp(`(?<!\\d)${WHOLE_DATE}`),
];

/** A month or day of 0 is one that the writer did not know. */
function isoDate([year, month, day]: number[]): string | undefined {
  if (year === 0 || month > 12) return undefined;
  // The calendar's own limits are not checked: old records give lunar dates such as 02-30.
  if (day > 31) return undefined;
  const known = month ? [month, day].filter(Boolean) : [];
  const padded = known.map((part) => String(part).padStart(2, '0'));
  return [String(year).padStart(4, '0'), ...padded].join('-');
}

function findDate(value: string): { date?: string; before: string; after: string } | undefined {
  const text = tidy(value);
  for (const spelling of SPELLINGS) {
    const found = spelling.exec(text);
    if (!found) continue;
    return {
      date: isoDate(found.slice(1).map(Number)),
      before: text.slice(0, found.index),
      after: text.slice(found.index + found[0].length),
    };
  }
  return undefined;
}

/** The first day as `2019-04-06`, or as much of it as is given: `2019-04`, `2019`. */
export function parseDate(value = ''): string | undefined {
  return findDate(value)?.date;
}

/** A date as FF[4] spells it, without its time. One with words of its own is left as it is. */
export function respellDate(value: string): string {
  const found = findDate(value);
  if (!found?.date || found.before || tidy(value).length < value.length) return value;
  if (/^(,[\d-]+)*$/.test(found.after)) return found.date + found.after;
  return /^[\sT]+\d\d?:\d\d[\d:.+Z\s-]*$/.test(found.after) ? found.date : value;
}

/** The day and time of a date that gives a time of day, which `DT` cannot hold. */
export function withTimeOfDay(value = ''): string | undefined {
  const found = findDate(value);
  const [, hours, minutes] = /(\d\d?)\s*[-:时時시]\s*(\d\d?)/.exec(found?.after ?? '') ?? [];
  if (!found?.date || !hours) return undefined;
  return `${found.date} ${hours.padStart(2, '0')}:${minutes.padStart(2, '0')}`;
}
