import type { Color } from '../core/color.js';
import { GAME_NAMES, type GameName } from '../games/registry.js';
import { customFormat } from './custom-games.js';
import type { BoardSize } from './points.js';
import { parseDate } from './spelling/date.js';
import { parseCount, parseKomi, parseNumber, parseSize } from './spelling/numbers.js';
import { parseResult } from './spelling/result.js';
import { formatRules, parseRules } from './spelling/rules.js';
import { oneLine } from './text/strings.js';
import { firstValue, mainLine, setProperties, type GameTree, type RecordNode } from './tree.js';

type ByColor = { readonly [color in Color]?: string };

/** What may be said of a game. A field that the record does not give is absent. */
export interface GameDetails {
  readonly players?: ByColor;
  readonly ranks?: ByColor;
  /** `B+R`, `W+T`, `B+F`, `W+3.5`, `B+`, `0` for a draw, `Void` or `?`. */
  readonly result?: string;
  /** The first day, `2019-04-06`, or only `2019-04` or `2019`. */
  readonly date?: string;
  readonly title?: string;
  readonly event?: string;
  readonly round?: string;
  readonly place?: string;
  /** Margo: the second player took over White after the first ball. `players` are as they ended. */
  readonly swapped?: boolean;
}

export interface GameInfo extends GameDetails {
  readonly game: GameName;
  /** In Margo, holes. */
  readonly size: BoardSize;
  readonly komi?: number;
  readonly handicap?: number;
  /** The library's name for the rules, or `ing`. Any other is as written. */
  readonly rules?: string;
  readonly players: ByColor;
  readonly ranks: ByColor;
}

/** The value of `GM`. */
export function numberOfGame(game: GameName): number {
  return game === 'go' ? 1 : customFormat(game).number;
}

/** The value of `KOKYU`, which marks a record whose options are exact and in our own form. */
export const FORMAT_VERSION = 1;

export function gameOfNumber(number: number): GameName | undefined {
  return GAME_NAMES.find((game) => numberOfGame(game) === number);
}

export function gameOf(root: RecordNode): GameName {
  return gameOfNumber(Number(firstValue(root, 'GM'))) ?? 'go';
}

export function sizeOf(root: RecordNode): BoardSize {
  return parseSize(firstValue(root, 'SZ')) ?? [19, 19];
}

/** Our own records give komi as JavaScript writes a number. */
export function parseExactKomi(value = ''): number | undefined {
  return value.trim() && Number.isFinite(Number(value)) ? Number(value) : parseNumber(value);
}

function withoutAbsent<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, is]) => is !== undefined)) as T;
}

/** The first value of each property on the main line: SGF lets information stand in any node. */
function firstValues(root: RecordNode): Record<string, string | undefined> {
  const found: Record<string, string | undefined> = {};
  for (const { properties } of mainLine(root)) {
    for (const name in properties) {
      if (name.length === 2) found[name] ??= properties[name]?.find(Boolean);
    }
  }
  return found;
}

/** The game's information, read afresh from its tree. */
export function gameInfo({ root }: GameTree): GameInfo {
  const { KM, HA, RU, PB, PW, BR, WR, RE, DT, GN, EV, RO, PC } = firstValues(root);
  return withoutAbsent({
    game: gameOf(root),
    size: sizeOf(root),
    komi: parseExactKomi(KM),
    handicap: parseCount(HA ?? firstValue(root, 'HANDICAP')),
    rules: RU && parseRules(RU),
    players: withoutAbsent({ black: PB, white: PW }),
    ranks: withoutAbsent({ black: BR, white: WR }),
    result: parseResult(RE),
    date: parseDate(DT),
    title: GN,
    event: EV,
    round: RO,
    place: PC,
    swapped: firstValue(root, 'SWAP') === '1' || undefined,
  });
}

export type InfoChanges = GameDetails & Pick<GameInfo, 'komi' | 'handicap' | 'rules'>;

/** Writes the fields that are given into the root. An empty string removes one. */
export function setGameInfo({ root }: GameTree, changes: InfoChanges): void {
  const { komi, handicap, rules, players, ranks, swapped } = changes;
  const values = withoutAbsent({
    // Without our mark, a reader would take 3.75 for a count of Chinese stones.
    KOKYU: komi === undefined || parseKomi(String(komi)) === komi ? undefined : FORMAT_VERSION,
    KM: komi,
    // SGF's `HA` counts stones, and a handicap of 1 has none.
    HA: handicap === 1 ? '' : handicap,
    HANDICAP: handicap === 1 ? 1 : handicap === undefined ? undefined : '',
    RU: rules && formatRules(rules),
    PB: players?.black,
    BR: ranks?.black,
    PW: players?.white,
    WR: ranks?.white,
    RE: changes.result,
    DT: changes.date,
    GN: changes.title,
    EV: changes.event,
    RO: changes.round,
    PC: changes.place,
    SWAP: swapped === false ? '' : swapped && '1',
  });
  const properties: Record<string, string[]> = {};
  for (const [name, value] of Object.entries(values)) {
    properties[name] = [oneLine(String(value))].filter(Boolean);
  }
  setProperties(root, properties);
}
