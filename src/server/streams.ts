import type { ServerResponse } from 'node:http';
import { STATUS_MS, type Status } from '../protocol/answers.js';
import { withoutSecrets, type GameEvent } from '../protocol/online-match.js';
import type { Limits } from './limits.js';
import { Refusal } from './refusal.js';
import type { Room, Watcher } from './room.js';

/** More than the longest game. A reader this far behind is cut off, and resumes when it can. */
const MOST_UNSENT_BYTES = 4 * 2 ** 20;
const RETRY_SECONDS = 10;

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-store, no-transform',
  // nginx would otherwise hold events back.
  'X-Accel-Buffering': 'no',
};

/** One game's server-sent events, on their way to one reader. */
class Stream implements Watcher {
  constructor(
    private readonly response: ServerResponse,
    private readonly room: Room,
    private readonly wantsStatus: boolean,
  ) {}

  send(version: number, event: GameEvent): void {
    this.write(`id: ${version}\ndata: ${JSON.stringify({ version, ...withoutSecrets(event) })}`);
  }

  /** Also keeps proxies from closing a quiet stream. */
  sendStatus(): void {
    const { online, joined } = this.room;
    const status: Status = { version: online.version, joined, now: Date.now() };
    this.write(this.wantsStatus ? `event: status\ndata: ${JSON.stringify(status)}` : ':');
  }

  close(): void {
    this.response.end();
  }

  private write(message: string): void {
    const { response } = this;
    if (response.writableLength > MOST_UNSENT_BYTES) response.destroy();
    else if (!response.writableEnded) response.write(`${message}\n\n`);
  }
}

/** Every open stream of this process. */
export class Streams {
  private readonly streams = new Set<Stream>();
  private readonly byAddress = new Map<string, number>();

  constructor(private readonly limits: Limits) {}

  /** Makes `response` a watcher of `room` for as long as its reader stays. */
  open(response: ServerResponse, room: Room, address: string, wantsStatus: boolean): Watcher {
    this.checkLimits(address);
    const stream = new Stream(response, room, wantsStatus);
    // The reader may have left while the game was being read.
    if (response.destroyed) return stream;
    this.streams.add(stream);
    this.count(address, 1);
    room.watchers.add(stream);
    // A timer each, since one round of thousands of streams would hold up the moves.
    const statusTimer = setInterval(() => stream.sendStatus(), STATUS_MS);
    response.once('close', () => {
      clearInterval(statusTimer);
      this.streams.delete(stream);
      this.count(address, -1);
      room.watchers.delete(stream);
    });
    response.writeHead(200, HEADERS);
    stream.sendStatus();
    return stream;
  }

  close(): void {
    for (const stream of this.streams) stream.close();
  }

  private checkLimits(address: string): void {
    const { maxStreams, maxStreamsPerAddress } = this.limits;
    const refuse = (message: string) =>
      new Refusal(429, 'too-many-streams', message, RETRY_SECONDS);
    if ((this.byAddress.get(address) ?? 0) >= maxStreamsPerAddress) {
      throw refuse(`One address may have ${maxStreamsPerAddress} streams open.`);
    }
    if (this.streams.size >= maxStreams) throw refuse(`All ${maxStreams} streams are in use.`);
  }

  private count(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }
}
