import { once } from 'node:events';
import { Agent, get, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import type { Created } from '../../src/protocol/answers.js';

const OPTIONS = { game: 'go', size: 19 } as const;
const agent = new Agent({ keepAlive: true });

/** The moves of every game of the benchmark, chosen at random. */
const MOVES = ((): string[] => {
  const [game, random] = [createGame(OPTIONS), new Random(1)];
  while (game.moves.length < 320)
    game.play(random.pick(game.legalMoves().filter((move) => move !== 'pass')));
  return game.moves;
})();

export async function post<T>(url: string, body: unknown, token = ''): Promise<T> {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const sent = request(url, { method: 'POST', agent, headers }).end(JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await json(response);
  if ((response.statusCode ?? 500) >= 300) throw new Error(JSON.stringify(answer));
  return answer as T;
}

/** Two players with their streams open. Given two servers, each player uses their own. */
export class Players {
  private ply = 0;
  private seen = (_seat: number, _text: string): void => {};

  private constructor(
    private readonly paths: string[],
    private readonly tokens: string[],
  ) {}

  static async start(urls: string[]): Promise<Players> {
    const request = { options: OPTIONS, color: 'black' };
    const { id, token, invite } = await post<Created>(`${urls[0]}/api/games`, request);
    const paths = [urls[0], urls[urls.length - 1]].map((url) => `${url}/api/games/${id}`);
    const guest = await post<Created>(`${paths[1]}/join`, { invite });
    const players = new Players(paths, [token, guest.token]);
    for (const [seat, path] of paths.entries()) {
      const [stream] = (await once(get(`${path}/events`, { agent: false }), 'response')) as [
        IncomingMessage,
      ];
      stream.setEncoding('utf8').on('data', (text: string) => players.seen(seat, text));
    }
    return players;
  }

  /** Plays the next move, and gives the ms until the other player has seen it. */
  async move(): Promise<number> {
    const ply = this.ply++;
    const mover = ply % 2;
    const start = performance.now();
    const seen = new Promise<number>((resolve) => {
      this.seen = (seat, text) => {
        if (seat !== mover && text.includes(`id: ${ply + 1}\n`)) resolve(performance.now() - start);
      };
    });
    const move = { ply, move: MOVES[ply], version: ply };
    await post(`${this.paths[mover]}/moves`, move, this.tokens[mover]);
    return seen;
  }
}
