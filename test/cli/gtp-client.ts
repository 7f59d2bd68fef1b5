import sabaki from '@sabaki/gtp';
import { afterAll } from 'vitest';
import { CLI } from './run.js';

/** `kokyu gtp` behind Sabaki's own client, until the file's tests have run. */
export function connect(...flags: string[]) {
  const controller = new sabaki.Controller(process.execPath, [CLI, 'gtp', ...flags]);
  afterAll(() => controller.stop());
  const send = (line: string, onLine = undefined) =>
    controller.sendCommand(sabaki.Command.fromString(line), onLine);
  /** Sends each line in turn. Gives the last reply's text, after "? " if it is a failure. */
  async function ask(...lines: string[]) {
    const last = lines.pop();
    for (const line of lines) {
      const { error, content } = await send(line);
      if (error) throw new Error(`${line}: ${content}`);
    }
    const { error, content } = await send(last);
    return error ? `? ${content}` : content;
  }
  /** Starts an analysis, interrupts it as Sabaki does, and gives its first report. */
  async function firstReport(command: string) {
    let report;
    await send(command, ({ line }) => {
      if (report || !line.startsWith('info ')) return;
      report = line;
      send('protocol_version');
    });
    return report;
  }
  return { controller, ask, firstReport };
}
