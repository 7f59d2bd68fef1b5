import type { Color } from '../../core/color.js';
import { placeName, placeRows } from '../../core/places.js';
import type { Analysis, Candidate } from '../../engine/types.js';
import { kindOf } from '../../games/registry.js';
import { GtpError, isColor, parseAmount, parseColor, parseCount, syntaxError } from './syntax.js';
import type { GtpGame } from './game.js';

/** Leela Zero's form of analysis, or KataGo's. */
export type Dialect = 'lz' | 'kata';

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
  ownership?: boolean;
  rootInfo?: boolean;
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
  if (key === 'interval') query.intervalMs = parseInterval(words.shift());
  else if (key === 'minmoves') query.minMoves = parseCount(words.shift());
  else if (key === 'maxmoves') query.maxMoves = parseCount(words.shift());
  else if (key === 'allow' || key === 'avoid') restrict(query, key === 'allow', words.splice(0, 3));
  else if (query.dialect === 'kata' && (key === 'ownership' || key === 'rootInfo')) {
    query[key] = parseSwitch(words.shift());
  } else throw new GtpError(`unsupported key ${key}`);
}

export function parseQuery(dialect: Dialect, current: GtpGame, [...words]: string[]): Query {
  const game = isColor(words[0]) ? current.withTurn(parseColor(words.shift())) : current;
  const query: Query = {
    dialect,
    game,
    minMoves: 0,
    maxMoves: Infinity,
    moves: game.legalMoves(),
  };
  if (/^[\d.]/.test(words[0] ?? '')) query.intervalMs = parseInterval(words.shift());
  while (words.length > 0) readKey(query, words);
  return query;
}

function decimal(value: number): string {
  return String(Number(value.toFixed(6)));
}

function rateFor(color: Color, blackRate: number): number {
  return color === 'black' ? blackRate : 1 - blackRate;
}

function leadFor(color: Color, blackLead: number): string {
  return decimal(color === 'black' ? blackLead : -blackLead);
}

function scoreFields(color: Color, blackLead: number, stdev: number): string {
  const lead = leadFor(color, blackLead);
  return `scoreMean ${lead} scoreStdev ${decimal(stdev)} scoreLead ${lead}`;
}

/** The candidates, filled up to `minMoves` with moves that the search has not tried. */
function shownCandidates(query: Query, { candidates, winRate, scoreLead }: Analysis): Candidate[] {
  const tried = new Set(candidates.map(({ move }) => move));
  const lcb = rateFor(query.game.turn, 0);
  const untried = query.moves
    .filter((move) => !tried.has(move))
    .slice(0, Math.max(0, query.minMoves - tried.size))
    .map((move) => ({ move, visits: 0, winRate, scoreLead, prior: 0, lcb, pv: [move] }));
  return [...candidates, ...untried].slice(0, query.maxMoves);
}

function ownershipField({ position, turn }: GtpGame, { ownership }: Analysis): string {
  const surface = kindOf(position).surface(position);
  const owners = placeRows(surface, 0)
    .flat()
    .map((place) => leadFor(turn, ownership[placeName(surface, place)] ?? 0));
  return `ownership ${owners.join(' ')}`;
}

/** One report on one line, as the side to move sees it. */
export function formatAnalysis(query: Query, analysis: Analysis): string {
  const { turn } = query.game;
  const isKata = query.dialect === 'kata';
  const share = (value: number): string =>
    isKata ? decimal(value) : String(Math.round(LZ_SCALE * value));
  const figures = ({ visits, winRate, scoreLead }: Analysis | Candidate): string =>
    `visits ${visits} winrate ${share(rateFor(turn, winRate))}` +
    (isKata ? ` ${scoreFields(turn, scoreLead, analysis.scoreStdev)}` : '');
  const fields = shownCandidates(query, analysis).map((candidate, order) => {
    const { move, prior, lcb, pv } = candidate;
    const rest = `prior ${share(prior)} lcb ${share(rateFor(turn, lcb))} order ${order}`;
    return `info move ${move} ${figures(candidate)} ${rest} pv ${pv.join(' ')}`;
  });
  if (query.rootInfo) fields.push(`rootInfo ${figures(analysis)}`);
  if (query.ownership) fields.push(ownershipField(query.game, analysis));
  return fields.join(' ');
}
