import { renderDiagram } from '../board/svg/diagram.js';
import { gameInfo } from '../records/info.js';
import { sceneAt } from '../records/scene.js';
import { mainLine, moveOf } from '../records/tree.js';
import { refuseToReplace, writeOutput } from './files.js';
import { loadRecord, pathAtMove } from './record-input.js';

interface Flags {
  readonly move?: number;
  readonly output?: string;
  readonly flat?: boolean;
  readonly coordinates: boolean;
  readonly gameNumber?: number;
}

export async function render(file: string, flags: Flags): Promise<void> {
  refuseToReplace(file, flags.output, 'a picture would replace the record');
  const record = await loadRecord(file, flags.gameNumber);
  const { move = mainLine(record.root).filter(moveOf).length, flat, coordinates } = flags;
  const { black, white } = gameInfo(record).players;
  const title = black && white ? `${black} – ${white}, move ${move}` : `Move ${move}`;
  const scene = sceneAt(record, pathAtMove(record, move));
  writeOutput(`${renderDiagram(scene, { title, flat, coordinates })}\n`, flags.output);
}
