import { renderDiagram } from '../board/svg/diagram.js';
import { parseCrop, withCrop } from '../core/crop.js';
import { checkBoolean, checkKeys, checkObject } from '../core/options.js';
import { checkRecord, pathAtMove, type RecordOrGame } from '../records/arguments.js';
import { gameInfo } from '../records/info.js';
import { moveNumbersAlong } from '../records/move-numbers.js';
import { sceneAt } from '../records/scene.js';

export interface RenderOptions {
  /** After this move of the main line; 0 is the start. By default the last. */
  readonly move?: number;
  /** Two opposite corners, such as `'A1-G7'`, or `'auto'` for the part round the pieces and marks. */
  readonly crop?: string;
  /** Each piece bears the number of the move that put it there. */
  readonly numbers?: boolean;
  /** Black and white, for print. */
  readonly flat?: boolean;
  /** Shown unless false. */
  readonly coordinates?: boolean;
}

const OPTION_NAMES = ['move', 'crop', 'numbers', 'flat', 'coordinates'];

/** A position of a record or a game as an SVG document. A wrong option throws an `OptionError`. */
export function renderSvg(source: RecordOrGame, options: RenderOptions = {}): string {
  const record = checkRecord(source);
  checkKeys('renderSvg', checkObject('options', options), OPTION_NAMES);
  const numbers = checkBoolean('numbers', options.numbers ?? false);
  const flat = checkBoolean('flat', options.flat ?? false);
  const coordinates = checkBoolean('coordinates', options.coordinates ?? true);
  const { path, number } = pathAtMove(record, options.move);
  const whole = sceneAt(record, path);
  const crop = options.crop === undefined ? undefined : parseCrop(options.crop, whole.surface);
  const part = withCrop(whole, crop);
  const scene = numbers ? moveNumbersAlong(record, path).label(part) : part;
  const { black, white } = gameInfo(record).players;
  const title = black && white ? `${black} – ${white}, move ${number}` : `Move ${number}`;
  return renderDiagram(scene, { title, flat, coordinates });
}
