import { fillMargoOptions } from '../../games/margo/options.js';
import { Pyramid } from '../../games/margo/pyramid.js';
import { RecordError } from '../errors.js';
import { checkNodeCount } from '../limits.js';
import { checkingOptions, rootOf } from '../options.js';
import { addChild, type RecordNode } from '../tree.js';

// What Jocly's `match.save()` gives, as JSON. Of each move only `pos` is needed: the number of its
// spot, counted from 0 level by level and row by row.

interface SavedMatch {
  readonly game: string;
  readonly playedMoves: readonly ({ readonly pos?: unknown } | null)[];
}

export function isJocly(text: string): boolean {
  return /^\s*\{/.test(text) && text.includes('"playedMoves"');
}

function parseMatch(text: string): SavedMatch {
  try {
    const { game, playedMoves } = JSON.parse(text) as Partial<SavedMatch>;
    if (typeof game === 'string' && Array.isArray(playedMoves)) return { game, playedMoves };
  } catch (error) {
    throw new RecordError('not-a-record', '', { cause: error });
  }
  throw new RecordError('not-a-record');
}

export function readJocly(text: string): RecordNode {
  const { game, playedMoves } = parseMatch(text);
  const side = game === 'shibumi-spargo' ? '4' : /^margo(\d+)$/.exec(game)?.[1];
  if (!side) throw new RecordError('other-game', game);
  checkNodeCount(playedMoves.length);
  const options = checkingOptions(() => fillMargoOptions({ size: Number(side) }));
  const { names } = Pyramid.of(options.size);
  const root = rootOf(options);
  playedMoves.reduce((last, move, ply) => {
    const name = names[Number.parseInt(String(move?.pos)) + 1];
    if (!name) throw new RecordError('illegal-move', ply + 1);
    return addChild(last, { [ply % 2 === 0 ? 'W' : 'B']: [name] });
  }, root);
  return root;
}
