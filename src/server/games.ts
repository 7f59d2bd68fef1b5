import type { Color } from '../core/color.js';
import {
  colorOfSeat,
  otherSeat,
  startMatch,
  type Match,
  type MatchSettings,
  type Seat,
} from '../match/match.js';
import { GUEST, HOST, type Created, type GameState, type Joined } from '../protocol/answers.js';
import type {
  ActionRequest,
  CreateRequest,
  JoinRequest,
  MoveRequest,
} from '../protocol/requests.js';
import { rematchSettings } from '../protocol/online-match.js';
import { HourlyQuota, type Limits } from './limits.js';
import { RequestValidator, seatOfToken } from './validator.js';
import { Refusal } from './refusal.js';
import type { Rooms } from './rooms.js';
import { guestToken, hashOf, newGameId, newSecret } from './secrets.js';
import type { Store, StoredGame } from './store/store.js';
import { randomInt } from 'node:crypto';
import { badOption } from '../core/errors.js';
import { createGame, type FilledOptions, type GameOptions } from '../games/registry.js';

function checkSize(options: FilledOptions, { maxBoard, maxBlocks }: Limits): void {
  if (Math.max(...[options.size].flat()) > maxBoard) {
    throw badOption('size', options.size, `at most ${maxBoard} on this server`);
  }
  const blocks =
    'blocks' in options ? options.blocks.reduce((sum, { count }) => sum + count, 0) : 0;
  if (blocks > maxBlocks) throw badOption('blocks', blocks, `at most ${maxBlocks} on this server`);
}

function settingsFor(request: CreateRequest, limits: Limits): MatchSettings {
  const { color, clock, swap, strict } = request;
  const { options } = createGame(request.options as GameOptions);
  checkSize(options, limits);
  const seats = {
    black: HOST,
    white: GUEST,
    random: randomInt(2) as Seat,
    janken: 'janken',
  } as const;
  return { options, blackSeat: seats[color], clock, swap, strict };
}

/** Who sends a request about a game. */
export interface Sender {
  readonly id: string;
  readonly token: string;
  readonly address: string;
}

function colorIfKnown(match: Match, seat: Seat): Color | null {
  return match.blackSeat === null ? null : colorOfSeat(match, seat);
}

/** What the routes do, apart from HTTP. */
export class Games {
  private readonly validator: RequestValidator;
  private readonly quota: HourlyQuota;

  constructor(
    private readonly store: Store,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {
    this.validator = new RequestValidator(store, limits);
    this.quota = new HourlyQuota(limits.maxGamesPerAddress);
  }

  async create(request: CreateRequest, address: string): Promise<Created> {
    const settings = settingsFor(request, this.limits);
    const [token, invite] = [newSecret(), newSecret()];
    const secrets = { inviteHash: hashOf(invite), tokenHashes: [hashOf(token), null] } as const;
    const id = await this.add({ ...secrets, settings }, address);
    return { id, color: colorIfKnown(startMatch(settings), HOST), token, invite };
  }

  async join(id: string, { invite, key }: JoinRequest): Promise<Joined> {
    if ((await this.rooms.read(id)).stored.inviteHash !== hashOf(invite)) {
      throw new Refusal(403, 'bad-invite', 'The invitation is not the one for this game.');
    }
    const token = guestToken(invite, key);
    await this.store.seatGuest(id, hashOf(token));
    const { stored, online } = await this.rooms.read(id);
    if (stored.tokenHashes[GUEST] !== hashOf(token)) {
      throw new Refusal(409, 'seat-taken', 'Someone has already joined this game.');
    }
    return { color: colorIfKnown(online.match, GUEST), token };
  }

  async state(id: string): Promise<GameState> {
    return (await this.rooms.read(id)).state(Date.now());
  }

  move({ id, token }: Sender, request: MoveRequest): Promise<number> {
    return this.rooms.change(id, (room, now) =>
      this.validator.move(room, seatOfToken(room, token), request, now),
    );
  }

  act({ id, token, address }: Sender, request: ActionRequest): Promise<number> {
    return this.rooms.change(id, async (room, now) => {
      const seat = seatOfToken(room, token);
      const event = await this.validator.action(room, seat, request, now);
      if (event?.type !== 'rematch' || !room.online.wantsRematch[otherSeat(seat)]) return event;
      // Both keep their seats and tokens. Should the event fail, nobody learns of the new game.
      const settings = rematchSettings(room.online.match);
      return { ...event, next: await this.add({ ...room.stored, settings }, address) };
    });
  }

  private async add(game: Omit<StoredGame, 'id' | 'createdAt'>, address: string): Promise<string> {
    const createdAt = Date.now();
    const waitSeconds = this.quota.spend(address, createdAt);
    if (waitSeconds > 0) {
      const message = `One address may create ${this.limits.maxGamesPerAddress} games an hour.`;
      throw new Refusal(429, 'too-many-games', message, waitSeconds);
    }
    const id = newGameId();
    await this.store.addGame({ ...game, id, createdAt });
    return id;
  }
}
