import { renderSvg, type RenderOptions } from '../render/index.js';
import { refuseToReplace, writeOutput } from './files.js';
import { loadRecord } from './record-input.js';

interface Flags extends RenderOptions {
  readonly output?: string;
  readonly gameNumber?: number;
}

export async function render(file: string, flags: Flags): Promise<void> {
  const { output, gameNumber, ...options } = flags;
  refuseToReplace(file, output, 'a picture would replace the record');
  writeOutput(`${renderSvg(await loadRecord(file, gameNumber), options)}\n`, output);
}
