import type { Color } from '../../core/color.js';
import { placeName, placeRows } from '../../core/scene.js';
import type { Details, Report, ReportedMove } from '../../engine/engine-client.js';
import { kindOf } from '../../games/registry.js';
import type { GtpGame } from './game.js';
import { GtpError, isColor, parseAmount, parseColor, parseCount, syntaxError } from './syntax.js';

/** Leela Zero's form of analysis, or KataGo's. */
export type Dialect = 'lz' | 'kata';

/** What KataGo's form reports only on request. Each is also the key that asks for it. */
const KATA_FIELDS = [
  'pvVisits',
  'pvEdgeVisits',
  'movesOwnership',
  'movesOwnershipStdev',
  'rootInfo',
  'ownership',
  'ownershipStdev',
] as const;
type KataField = (typeof KATA_FIELDS)[number];

/** The arguments of an analysis command. */
export interface Query {
  readonly dialect: Dialect;
  /** With the colour asked about to move. */
  readonly game: GtpGame;
  /** Without one, nothing is reported. */
  intervalMs?: number;
  minMoves: number;
  maxMoves: number;
  /** The legal first moves that `allow` and `avoid` leave. */
  moves: string[];
  /** The fields that were switched on. */
  readonly fields: Set<KataField>;
}

const CENTISECOND_MS = 10;
const LZ_SCALE = 10_000;

function parseInterval(word: string | undefined): number {
  return CENTISECOND_MS * Math.max(1, parseAmount(word));
}

function parseSwitch(word: string | undefined): boolean {
  if (word !== 'true' && word !== 'false') throw syntaxError();
  return word === 'true';
}

/** Only the first move is restricted, whatever the depth. */
function restrict(query: Query, isAllowed: boolean, [color, list = '', depth]: string[]): void {
  const { position, turn } = query.game;
  const moves = list
    .split(',')
    .filter(Boolean)
    .map((text) => position.parseMove(text));
  if (!moves.every((move) => typeof move === 'number')) throw syntaxError();
  const applies = [parseColor(color) === turn, parseCount(depth) > 0].every(Boolean);
  const names = new Set(moves.map((move) => position.formatMove(move)));
  if (applies) query.moves = query.moves.filter((move) => names.has(move) === isAllowed);
}

/** Takes one key and its value off the front of `words`. */
function readKey(query: Query, words: string[]): void {
  const key = words.shift();
  const field = query.dialect === 'kata' && KATA_FIELDS.find((name) => name === key);
  if (key === 'interval') query.intervalMs = parseInterval(words.shift());
  else if (key === 'minmoves') query.minMoves = parseCount(words.shift());
  else if (key === 'maxmoves') query.maxMoves = parseCount(words.shift());
  else if (key === 'allow' || key === 'avoid') restrict(query, key === 'allow', words.splice(0, 3));
  else if (!field) throw new GtpError(`unsupported key ${key}`);
  else if (parseSwitch(words.shift())) query.fields.add(field);
  else query.fields.delete(field);
}

export function parseQuery(dialect: Dialect, current: GtpGame, [...words]: string[]): Query {
  const game = isColor(words[0]) ? current.withTurn(parseColor(words.shift())) : current;
  const query: Query = {
    dialect,
    game,
    minMoves: 0,
    maxMoves: Infinity,
    moves: game.legalMoves(),
    fields: new Set(),
  };
  if (/^[\d.]/.test(words[0] ?? '')) query.intervalMs = parseInterval(words.shift());
  while (words.length > 0) readKey(query, words);
  return query;
}

/** What the engine must work out for the fields asked for. */
export function detailsOf({ fields }: Query): Details {
  const asksFor = (...names: KataField[]): boolean => names.some((name) => fields.has(name));
  return {
    pvVisits: asksFor('pvVisits', 'pvEdgeVisits'),
    detailedOwnership: asksFor('movesOwnership', 'movesOwnershipStdev', 'ownershipStdev'),
  };
}

/** Always with a point: a client may take a win rate without one for Leela Zero's ten-thousandths. */
function decimal(value: number): string {
  const rounded = Number(value.toFixed(6));
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded);
}

function rateFor(color: Color, blackRate: number): number {
  return color === 'black' ? blackRate : 1 - blackRate;
}

function scoreFields(lead: number, stdev: number): string {
  return `scoreMean ${decimal(lead)} scoreStdev ${decimal(stdev)} scoreLead ${decimal(lead)}`;
}

/** The candidates, filled up to `minMoves` with moves that the search has not tried. */
function shownCandidates(query: Query, { candidates, winRate, scoreLead }: Report): ReportedMove[] {
  const tried = new Set(candidates.map(({ move }) => move));
  const lcb = rateFor(query.game.turn, 0);
  const untried = query.moves
    .filter((move) => !tried.has(move))
    .slice(0, Math.max(0, query.minMoves - tried.size))
    .map((move) => ({ move, visits: 0, winRate, scoreLead, prior: 0, lcb, pv: [move] }));
  return [...candidates, ...untried].slice(0, query.maxMoves);
}

/** A number for each point, by rows from the top left. */
function boardMap({ position }: GtpGame, values: Record<string, number> = {}, sign = 1): string {
  const surface = kindOf(position).surface(position);
  return placeRows(surface, 0)
    .flat()
    .map((place) => decimal(sign * (values[placeName(surface, place)] ?? 0)))
    .join(' ');
}

/** One report on one line, as the side to move sees it. */
export function formatAnalysis(query: Query, report: Report): string {
  const { game, dialect, fields } = query;
  const { turn } = game;
  const sign = turn === 'black' ? 1 : -1;
  const share = (value: number): string =>
    dialect === 'kata' ? decimal(value) : String(Math.round(LZ_SCALE * value));
  const figures = ({ visits, winRate, scoreLead }: Report | ReportedMove): string =>
    `visits ${visits} winrate ${share(rateFor(turn, winRate))}` +
    (dialect === 'kata' ? ` ${scoreFields(sign * scoreLead, report.scoreStdev)}` : '');
  const optional = (field: KataField, text: () => string): string[] =>
    fields.has(field) ? [field, text()] : [];

  const groups = shownCandidates(query, report).flatMap((candidate, order) => {
    // A move that has not been tried has no figures of its own.
    const { move, prior, lcb, pv, pvVisits = [0] } = candidate;
    const { ownership, ownershipStdev } = candidate.ownership ? candidate : report;
    return [
      `info move ${move} ${figures(candidate)}`,
      `prior ${share(prior)} lcb ${share(rateFor(turn, lcb))} order ${order} pv ${pv.join(' ')}`,
      ...optional('pvVisits', () => pvVisits.join(' ')),
      // In a tree, one move alone leads to each position.
      ...optional('pvEdgeVisits', () => pvVisits.join(' ')),
      ...optional('movesOwnership', () => boardMap(game, ownership, sign)),
      ...optional('movesOwnershipStdev', () => boardMap(game, ownershipStdev)),
    ];
  });
  return [
    ...groups,
    ...optional('rootInfo', () => figures(report)),
    ...optional('ownership', () => boardMap(game, report.ownership, sign)),
    ...optional('ownershipStdev', () => boardMap(game, report.ownershipStdev)),
  ].join(' ');
}
