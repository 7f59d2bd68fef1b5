import { placeName, type Place, type Surface } from '../../core/scene.js';

const DIGITS = ['', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

function kanjiNumber(value: number): string {
  const tens = Math.floor(value / 10);
  return (tens > 1 ? DIGITS[tens] : '') + (tens > 0 ? '十' : '') + DIGITS[value % 10];
}

/** Go players count columns from the left in digits, and rows from the top in kanji. */
export function coordinates(surface: Surface): Surface {
  if (surface.kind !== 'lines') return surface;
  return {
    ...surface,
    columns: surface.columns.map((_, x) => String(x + 1)),
    rows: surface.rows.map((_, y) => kanjiNumber(surface.rows.length - y)),
  };
}

export function point(surface: Surface, place: Place): string {
  if (surface.kind !== 'lines') return placeName(surface, place);
  return `${place.x + 1}の${kanjiNumber(surface.rows.length - place.y)}`;
}

/** `3の四` and `3の4` become `C6` on 9×9, and the lone row `四` becomes `6`. */
export function toNotation(text: string, surface: Surface): string {
  if (surface.kind !== 'lines') return text;
  const { rows } = coordinates(surface);
  const rowName = (row: string): string | undefined =>
    surface.rows[/^\d+$/.test(row) ? rows.length - Number(row) : rows.indexOf(row)];
  return text
    .replace(/(\d+)の([\d一二三四五六七八九十]+)/g, (whole, x: string, y: string) => {
      const [column, row] = [surface.columns[Number(x) - 1], rowName(y)];
      return column && row ? column + row : whole;
    })
    .replace(/(?<!の)[一二三四五六七八九十]+$/, (row) => rowName(row) ?? row);
}
