import { renderDiagram } from '../board/svg/diagram.js';
import { gameInfo } from '../records/info.js';
import { sceneAt } from '../records/scene.js';
import { mainLine, moveOf, pathToMove } from '../records/tree.js';
import { refuseToReplace, writeOutput } from './files.js';
import { loadRecord } from './record-input.js';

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
  const count = mainLine(record.root).filter(moveOf).length;
  const { move = count, flat, coordinates } = flags;
  if (move > count) throw new Error(`there is no move ${move}: the main line has ${count}`);
  const { black, white } = gameInfo(record).players;
  const title = black && white ? `${black} – ${white}, move ${move}` : `Move ${move}`;
  const scene = sceneAt(record, pathToMove(record.root, move));
  writeOutput(`${renderDiagram(scene, { title, flat, coordinates })}\n`, flags.output);
}
