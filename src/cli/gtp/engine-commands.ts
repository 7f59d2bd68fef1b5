import type { ChoiceRequest, Report } from '../../engine/engine-client.js';
import { detailsOf, formatAnalysis, parseQuery, type Dialect, type Query } from './analysis.js';
import { TIME_CONTROLS } from './clock.js';
import { transcriptFor, type Handlers, type Session, type Stream } from './session.js';
import { parseColor, parseCount, parseNumber } from './syntax.js';
import type { GtpGame } from './game.js';

/** A client's clock runs from when it asked, which may be while a network was still loading. */
function turnStart({ input, lastThoughtAt }: Session): number {
  return Math.max(input.receivedAt, lastThoughtAt);
}

function timeAllowed(session: Session, { turn, position }: GtpGame): number | undefined {
  const { clock, limits } = session;
  const waitedMs = performance.now() - turnStart(session);
  // The wait is taken from the clock's time, and not from that of --time.
  const longestMs = limits.timeMs && limits.timeMs + waitedMs;
  const budgetMs = clock.budgetMs(turn, position, longestMs);
  return budgetMs === undefined ? limits.timeMs : Math.max(0, budgetMs - waitedMs);
}

async function think(
  session: Session,
  game: GtpGame,
  request: ChoiceRequest = {},
): Promise<string> {
  if (game.legalMoves().length === 0) return 'pass';
  const { limits, engineClient, input } = session;
  const choice = await engineClient.choose(transcriptFor(session, game), {
    ...request,
    visits: limits.visits,
    timeMs: timeAllowed(session, game),
    finish: input.interrupt,
    // Under area counting it costs nothing to capture stones that the opponent might dispute.
    deadAgreed: session.rules?.asked.counting === 'territory',
  });
  session.lastThoughtAt = performance.now();
  request.onReport?.(choice);
  const mayResign = session.resigns && !request.captureDead && !input.interrupt.aborted;
  return choice.hopeless && mayResign ? 'resign' : choice.move;
}

async function thinkAndPlay(
  session: Session,
  game: GtpGame,
  request?: ChoiceRequest,
): Promise<string> {
  const started = turnStart(session);
  const move = await think(session, game, request);
  session.clock.spend(game.turn, performance.now() - started);
  if (game.legalMoves().includes(move)) session.game = game.after([{ color: game.turn, move }]);
  return move;
}

function toMove({ game }: Session, [color]: string[]): GtpGame {
  return game.withTurn(parseColor(color));
}

function reporter(query: Query, writeLine: (line: string) => void): (report: Report) => void {
  return (report) => {
    const line = query.intervalMs === undefined ? '' : formatAnalysis(query, report);
    // An empty line would end the reply.
    if (line) writeLine(line);
  };
}

function analyze(dialect: Dialect, session: Session, words: string[]): Stream {
  const query = parseQuery(dialect, session.game, words);
  return async (writeLine) => {
    const { game, moves: allow, intervalMs } = query;
    const finish = session.input.nextLine;
    if (allow.length > 0) {
      const request = { ...detailsOf(query), allow, intervalMs, finish };
      const report = reporter(query, writeLine);
      for await (const analysis of session.engineClient.analyze(
        transcriptFor(session, game),
        request,
      )) {
        report(analysis);
      }
    }
    // A solved position ends the search, but only the client ends the reply.
    if (!finish.aborted) await new Promise((resolve) => finish.addEventListener('abort', resolve));
  };
}

function genmoveAnalyze(dialect: Dialect, session: Session, words: string[]): Stream {
  const query = parseQuery(dialect, session.game, words);
  return async (writeLine) => {
    const { game, moves, intervalMs } = query;
    const allow = moves.length < game.legalMoves().length ? moves : undefined;
    const request = {
      ...detailsOf(query),
      allow,
      intervalMs,
      onReport: reporter(query, writeLine),
    };
    writeLine(`play ${await thinkAndPlay(session, game, request)}`);
  };
}

export const ENGINE_COMMANDS: Handlers = {
  genmove: (session, words) => thinkAndPlay(session, toMove(session, words)),
  reg_genmove: (session, words) => think(session, toMove(session, words)),
  'kgs-genmove_cleanup': (session, words) =>
    thinkAndPlay(session, toMove(session, words), { captureDead: true }),

  'lz-analyze': (session, words) => analyze('lz', session, words),
  'kata-analyze': (session, words) => analyze('kata', session, words),
  'lz-genmove_analyze': (session, words) => genmoveAnalyze('lz', session, words),
  'kata-genmove_analyze': (session, words) => genmoveAnalyze('kata', session, words),
  // Its line has already ended the analysis, as any line does.
  stop() {},
  // Listed to tell GoGui that it may send "# interrupt".
  'gogui-interrupt'() {},

  time_settings: ({ clock }, words) => clock.set(['canadian', ...words]),
  'kgs-time_settings': ({ clock }, words) => clock.set(words),
  'kata-time_settings': ({ clock }, words) => clock.set(words),
  'kata-list_time_settings': () => TIME_CONTROLS.join(' '),
  time_left: ({ clock }, [color, seconds, count]) =>
    clock.report(parseColor(color), parseNumber(seconds), parseCount(count)),
};
