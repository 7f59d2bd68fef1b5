import type { Color } from '../../../core/color.js';
import type { Outcome, Solution } from '../../../engine/types.js';
import type { Game } from '../../../games/registry.js';
import { withoutKeywords } from '../../../puzzles/verdict-marks.js';
import { mainLine, type RecordNode } from '../../../records/tree.js';
import { commentOn } from '../../../ui/index.js';
import { gameAfter } from '../../learn/facts.js';
import type { CheckedMove, Judge, Text } from '../../learn/lesson.js';
import { inBoth } from '../words.js';
import type { Posed } from './problem-file.js';

export type Solve = (game: Game, group?: string) => Promise<Solution>;

/** From the worst for a group's owner to the best. */
const FATES: readonly Outcome[] = ['dead', 'ko', 'seki', 'alive'];

/** The last comment of a line, after our own words. It is the author's, so in one language. */
function withComment(own: Text, nodes: readonly RecordNode[]): Text {
  const comment = nodes.map((node) => withoutKeywords(commentOn(node))).findLast(Boolean) ?? '';
  return { en: `${own.en} ${comment}`.trim(), ja: own.ja + comment };
}

/** Judges by a record's own lines, and asks the solver about a Go move that they lack. */
export class FileJudge implements Judge {
  constructor(
    private readonly problem: Posed,
    private readonly solve: Solve,
  ) {}

  async reply(moves: readonly string[]): Promise<CheckedMove> {
    const { tree, game } = this.problem;
    const [earlier, move] = [moves.slice(0, -1), moves[moves.length - 1]];
    const from = earlier.reduce((node, each) => tree.childWith(node, each) ?? node, tree.first);
    const node = tree.childWith(from, move);
    if (!node) return this.judgeUnlisted(from, earlier.reduce(gameAfter, game), move);
    if (!tree.isRight(node)) {
      const line = mainLine(node);
      return {
        outcome: 'wrong',
        line: tree.movesOf(line.slice(1)),
        say: withComment(
          inBoth(({ file }) => file.wrong),
          line,
        ),
      };
    }
    const rest = tree.solution(node);
    const [reply, ...later] = tree.movesOf(rest);
    const isOver = later.length === 0 || tree.isOwnMove(rest[0]);
    const own = inBoth(({ file }) => (isOver ? file.right : file.goOn));
    return isOver
      ? { outcome: 'solved', line: tree.movesOf(rest), say: withComment(own, [node, ...rest]) }
      : { outcome: 'right', line: [reply], say: own };
  }

  async solution(): Promise<readonly string[]> {
    const { tree } = this.problem;
    return tree.movesOf(tree.solution());
  }

  private async judgeUnlisted(from: RecordNode, before: Game, move: string): Promise<CheckedMove> {
    const works: CheckedMove = {
      outcome: 'solved',
      line: [],
      say: inBoth(({ file }) => file.worksToo),
    };
    if (this.problem.tree.capturesAsWell(from, before.position, move)) return works;
    const reading = before.options.game === 'go' && (await this.readOut(from, before, move));
    if (!reading) return { outcome: 'wrong', line: [], say: inBoth(({ file }) => file.unlisted) };
    if (reading.isEnough) return works;
    return { outcome: 'wrong', line: reading.line, say: inBoth(({ file }) => file.refuted) };
  }

  /** Nothing, unless the solver sees the problem as its author does and can prove what `move` leads to. */
  private async readOut(
    from: RecordNode,
    before: Game,
    move: string,
  ): Promise<{ isEnough: boolean; line: string[] } | undefined> {
    const { tree } = this.problem;
    const wanted = await this.solve(before);
    const rightMoves = tree.movesOf(from.children.filter((child) => tree.isRight(child)));
    if (!wanted.moves.some((each) => rightMoves.includes(each))) return undefined;
    const owner: Color = before.pieces('black').includes(wanted.group[0]) ? 'black' : 'white';
    const after = gameAfter(before, move);
    const stone = wanted.group.find((name) => after.pieces(owner).includes(name));
    const { outcome, proved, line } = stone
      ? await this.solve(after, stone)
      : { outcome: 'dead' as const, proved: true, line: [] };
    if (!proved || ![outcome, wanted.outcome].every((each) => FATES.includes(each)))
      return undefined;
    const gain = FATES.indexOf(outcome) - FATES.indexOf(wanted.outcome);
    const isEnough = owner === tree.color ? gain >= 0 : gain <= 0;
    // An estimate of a ko or a seki may have overlooked something better.
    const isSure = wanted.proved || !isEnough || outcome === 'dead' || outcome === 'alive';
    return isSure ? { isEnough, line } : undefined;
  }
}
