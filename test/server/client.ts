export const GO_9 = { game: 'go', size: 9 };

/** A GET, or with `body` a POST. */
export async function call(url: string, body?: unknown, headers = {}) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  return {
    status: response.status,
    body: answer,
    code: answer.error?.code,
    headers: response.headers,
  };
}

/** Gathers a stream's messages as they come. */
export async function watch(url: string, headers = {}) {
  const leave = new AbortController();
  const response = await fetch(url, { headers, signal: leave.signal });
  const stream = {
    response,
    text: '',
    ids: [],
    events: [],
    statuses: [],
    close: () => leave.abort(),
  };
  const read = async () => {
    let rest = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      stream.text += text;
      const messages = (rest + text).split('\n\n');
      rest = messages.pop();
      for (const message of messages) {
        const field = (name) => new RegExp(`^${name}: (.*)$`, 'm').exec(message)?.[1];
        if (field('id')) stream.ids.push(Number(field('id')));
        if (!field('data')) continue;
        (field('event') ? stream.statuses : stream.events).push(JSON.parse(field('data')));
      }
    }
  };
  const ended = read().then(
    () => 'ended',
    () => 'broken',
  );
  return Object.assign(stream, { ended });
}

/** One game on one server, for its two players: 0 made it and 1 joined it. */
export function gameAt(url: string, id: string, tokens: string[]) {
  const path = `${url}/api/games/${id}`;
  const post = (seat, route, body) =>
    call(`${path}/${route}`, body, { Authorization: `Bearer ${tokens[seat]}` });
  const game = {
    id,
    path,
    tokens,
    via: (otherUrl: string) => gameAt(otherUrl, id, tokens),
    state: async () => (await call(path)).body,
    watch: (query = '', headers = {}) => watch(`${path}/events${query}`, headers),
    move: (seat, ply, move, version?) => post(seat, 'moves', { ply, move, version }),
    /** At the game's present version, unless the action names one. */
    act: async (seat, action) =>
      post(seat, 'actions', { version: action.version ?? (await game.state()).version, ...action }),
    /** Plays moves in turn, each of which must be accepted. */
    async play(moves: string) {
      for (const move of moves.split(' ')) {
        const { turn, blackSeat, moves: before } = await game.state();
        const seat = turn === 'black' ? blackSeat : 1 - blackSeat;
        const { status, code } = await game.move(seat, before.length, move);
        if (status !== 200) throw new Error(`${move} was refused: ${code}`);
      }
    },
  };
  return game;
}

export const create = (url: string, request = {}, headers = {}) =>
  call(`${url}/api/games`, { options: GO_9, color: 'black', ...request }, headers);

/** A game that both players have joined. By default Go on 9×9, with its maker as Black. */
export async function startGame(url: string, request = {}) {
  const { id, token, invite } = (await create(url, request)).body;
  const joined = await call(`${url}/api/games/${id}/join`, { invite });
  return { ...gameAt(url, id, [token, joined.body.token]), invite };
}
