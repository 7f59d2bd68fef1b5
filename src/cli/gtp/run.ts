import { version } from '../../../package.json';
import type { EngineClient } from '../../engine/engine-client.js';
import { createEngineClient } from '../../engine/node/client.js';
import { hasRanks, type Rank } from '../../engine/ranks.js';
import type { Level } from '../../engine/types.js';
import { createGame, type GameOptions } from '../../games/registry.js';
import { limitsOf, type PlayFlags } from '../engine-flags.js';
import { UsageError } from '../failure.js';
import { printable } from '../../core/errors.js';
import { BOARD_COMMANDS } from './board-commands.js';
import { Clock } from './clock.js';
import { ENGINE_COMMANDS } from './engine-commands.js';
import { GO_COMMANDS } from './go-commands.js';
import { Input } from './input.js';
import { namedRules } from './rules.js';
import type { Handlers, Session } from './session.js';
import { GtpError, parseLine, syntaxError, type CommandLine } from './syntax.js';
import { GtpGame } from './game.js';

interface Flags extends PlayFlags {
  readonly level: Level;
  readonly rank?: Rank;
  readonly resign: boolean;
  readonly overrideName?: string;
  readonly overrideVersion?: string;
}

function commandsFor({ game, overrideName, overrideVersion }: Flags): Handlers {
  const commands: Handlers = {
    protocol_version: () => '2',
    name: () => printable(overrideName ?? 'kokyu'),
    version: () => printable(overrideVersion ?? version),
    known_command(_, [name]) {
      if (name === undefined) throw syntaxError();
      return String(Object.hasOwn(commands, name));
    },
    list_commands: () => Object.keys(commands).join('\n'),
    quit() {},
    ...BOARD_COMMANDS,
    ...ENGINE_COMMANDS,
    ...(game === 'go' ? GO_COMMANDS : {}),
  };
  return commands;
}

function write(text: string): void {
  process.stdout.write(text);
}

async function answer(commands: Handlers, session: Session, line: CommandLine): Promise<void> {
  const { id, name, words } = line;
  let isStreaming = false;
  try {
    if (!Object.hasOwn(commands, name)) throw new GtpError('unknown command');
    const reply = await commands[name](session, words);
    if (typeof reply !== 'function') return write(`=${id} ${reply ?? ''}\n\n`);
    write(`=${id}\n`);
    isStreaming = true;
    await reply((text) => write(`${text}\n`));
    write('\n');
  } catch (error) {
    const message = printable((error as Error).message);
    if (!(error instanceof GtpError)) console.error(`kokyu: ${message}`);
    write(isStreaming ? '\n' : `?${id} ${message}\n\n`);
  }
}

async function answerAll(commands: Handlers, session: Session): Promise<void> {
  for (let text; (text = await session.input.read()) !== null;) {
    const line = parseLine(text);
    if (line) await answer(commands, session, line);
    if (line?.name === 'quit') return;
  }
}

export async function runGtp(flags: Flags): Promise<void> {
  const { game, level, rank, model, threads, seed } = flags;
  const rules = game === 'go' ? namedRules(flags.rules ?? 'japanese') : undefined;
  const { options } = createGame({ game, rules: rules?.played ?? flags.rules } as GameOptions);
  if (rank && !hasRanks(options)) throw new UsageError(`--rank is for Go; give ${game} a --level.`);
  // Read from the start, to learn how long a command has waited for the engine to load.
  const input = new Input(process.stdin);
  let engineClient: EngineClient | undefined;
  try {
    engineClient = await createEngineClient({ level, rank, model, threads, seed });
    await engineClient.prepare({ options, steps: [], turn: options.setup.turn });
    await answerAll(commandsFor(flags), {
      game: GtpGame.start(options),
      rules,
      clock: new Clock(),
      engineClient,
      limits: limitsOf(flags),
      resigns: flags.resign,
      input,
      lastThoughtAt: 0,
    });
  } finally {
    input.close();
    await engineClient?.close();
  }
}
