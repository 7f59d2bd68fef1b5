import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { quote } from '../core/errors.js';
import { getSystemErrorMap } from 'node:util';

/** Something an engine did that loses it the game. The message goes on from the engine's name. */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';

  constructor(
    message: string,
    readonly reason: 'time' | 'foul' = 'foul',
  ) {
    super(message);
  }
}

export interface Response {
  readonly ok: boolean;
  readonly text: string;
}

const LONGEST_REPLY = 1_000_000;
const LOG_KEPT = 200;
const QUIT_MS = 1000;

/** Splits at spaces outside quotes. No shell is involved, and a backslash is an ordinary letter. */
export function splitCommand(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** A running GTP engine, asked one thing at a time. Once it has died or hung it stays broken. */
export class GtpProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private output = '';
  private log = '';
  private fault: EngineFault | null = null;
  private wake = (): void => {};

  constructor(
    command: string,
    private readonly timeoutMs: number,
  ) {
    const [program, ...words] = splitCommand(command);
    this.child = spawn(program, words);
    const { stdin, stdout, stderr } = this.child;
    stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.log = (this.log + text).slice(-LOG_KEPT);
    });
    // Writing to a dead engine fails, and "close" says why.
    stdin.on('error', () => {});
    this.child.on('error', ({ errno = 0, message }: NodeJS.ErrnoException) =>
      this.fail(`could not be started: ${getSystemErrorMap().get(errno)?.[1] ?? message}`),
    );
    this.child.on('close', (status, signal) => {
      const lastLogLine = this.log.trim().split('\n').at(-1);
      this.fail(`stopped with ${signal ?? `status ${status}`}${lastLogLine && `: ${lastLogLine}`}`);
    });
  }

  get isBroken(): boolean {
    return this.fault !== null;
  }

  async send(command: string, timeoutMs = this.timeoutMs): Promise<Response> {
    const late = `did not answer ${quote(command)} in ${timeoutMs / 1000} s`;
    const timer = setTimeout(() => this.fail(late, 'time'), timeoutMs);
    this.child.stdin.write(`${command}\n`);
    try {
      for (;;) {
        const response = this.takeResponse();
        if (response) return response;
        if (this.fault) throw this.fault;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** The text of a successful reply. A refusal is a fault. */
  async sendOrFail(command: string): Promise<string> {
    const { ok, text } = await this.send(command);
    if (!ok) throw new EngineFault(`refused ${quote(command)}: ${quote(text)}`);
    return text;
  }

  async close(): Promise<void> {
    await this.send('quit', QUIT_MS).catch(() => {});
    this.fail('was closed');
  }

  private receive(text: string): void {
    this.output += text.replaceAll('\r', '');
    if (this.output.length > LONGEST_REPLY) this.fail('wrote without end');
    this.wake();
  }

  /** Lines before a reply, such as a banner, are skipped. */
  private takeResponse(): Response | null {
    const start = this.output.search(/^[=?]/m);
    const end = start < 0 ? -1 : this.output.indexOf('\n\n', start);
    if (end < 0) return null;
    const reply = this.output.slice(start, end);
    this.output = this.output.slice(end + 2);
    return { ok: reply.startsWith('='), text: reply.slice(1).trim() };
  }

  private fail(message: string, reason?: EngineFault['reason']): void {
    this.fault ??= new EngineFault(message, reason);
    this.child.kill('SIGKILL');
    // A wrapper script's own children may still hold the pipes.
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy();
    this.wake();
  }
}
