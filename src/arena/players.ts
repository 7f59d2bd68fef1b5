import type { Color } from '../core/color.js';
import type { EngineClient } from '../engine/engine-client.js';
import type { Level, Limits } from '../engine/types.js';
import { sidesOf } from '../games/go/options.js';
import type { Game } from '../games/registry.js';
import { transcriptOf } from '../games/transcript.js';
import { GtpProcess } from './gtp-process.js';

/** One side of a match. Any call may throw an `EngineFault`. */
export interface Player {
  readonly name: string;
  /** Gets ready for a game in which no move has been played. */
  begin(game: Game): Promise<void>;
  /** Hears of a move that it did not choose. */
  observe(color: Color, move: string): Promise<void>;
  /** A move, which may be illegal, or `resign`. */
  choose(game: Game): Promise<string>;
  /** `null` if it has no opinion of its own. */
  deadStones(): Promise<string[] | null>;
  close(): Promise<void>;
}

export function levelPlayer(level: Level, engineClient: EngineClient, limits: Limits): Player {
  return {
    name: `kokyu level ${level}`,
    begin: (game) => engineClient.prepare(transcriptOf(game)),
    async observe() {},
    async choose(game) {
      const request = { ...limits, level, deadAgreed: true };
      const { move, hopeless } = await engineClient.choose(transcriptOf(game), request);
      return hopeless ? 'resign' : move;
    },
    deadStones: async () => null,
    close: () => engineClient.close(),
  };
}

/** An outside engine, started again for the next game if it has died or hung. */
export class GtpPlayer implements Player {
  /** Its command, until it has said who it is. */
  name: string;
  private engine: GtpProcess;

  constructor(
    private readonly command: string,
    private readonly timeoutMs: number,
    private readonly secondsPerMove?: number,
  ) {
    this.name = command;
    this.engine = new GtpProcess(command, timeoutMs);
  }

  async begin(game: Game): Promise<void> {
    if (this.engine.isBroken) this.engine = new GtpProcess(this.command, this.timeoutMs);
    const { engine } = this;
    const name = await engine.sendOrFail('name');
    const version = await engine.send('version');
    this.name = `${name} ${version.ok ? version.text : ''}`.trim() || this.command;
    const known = (await engine.send('list_commands')).text.split(/\s+/);
    const { options } = game;
    await engine.sendOrFail(`boardsize ${sidesOf(options.size)[0]}`);
    await engine.sendOrFail('clear_board');
    if (options.game === 'go' && known.includes('kata-set-rules')) {
      await engine.send(`kata-set-rules ${options.rules.replace('chinese', 'chinese-ogs')}`);
    }
    if ('komi' in options) await engine.sendOrFail(`komi ${options.komi}`);
    const handicap = game.pieces('black');
    if (handicap.length > 0) await engine.sendOrFail(`set_free_handicap ${handicap.join(' ')}`);
    await this.setTime(known.includes('kata-time_settings'));
  }

  async observe(color: Color, move: string): Promise<void> {
    await this.engine.sendOrFail(`play ${color} ${move}`);
  }

  choose(game: Game): Promise<string> {
    return this.engine.sendOrFail(`genmove ${game.turn}`);
  }

  async deadStones(): Promise<string[] | null> {
    // The game has been played out, so an engine that fails now only loses its say.
    const response = await this.engine.send('final_status_list dead').catch(() => null);
    return response?.ok ? response.text.toUpperCase().split(/\s+/).filter(Boolean) : null;
  }

  close(): Promise<void> {
    return this.engine.close();
  }

  private async setTime(takesFractions: boolean): Promise<void> {
    const seconds = this.secondsPerMove;
    if (seconds === undefined) return;
    await this.engine.send(
      takesFractions
        ? `kata-time_settings byoyomi 0 ${seconds} 1`
        : `time_settings 0 ${Math.ceil(seconds)} 1`,
    );
  }
}
