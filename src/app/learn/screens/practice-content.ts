import { beats } from '../../../match/match.js';
import {
  announceLastMove,
  answerAboutMoves,
  jankenOutcome,
  jankenOverlay,
  plainFrame,
  type Content,
  type Janken,
  type Tap,
} from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { withStepMarks } from '../marks.js';
import type { Practice } from '../practice.js';
import { asSquares } from './slide.js';

/** The tasks that are done with the bar's buttons. */
export const BY_BUTTON = ['choose', 'do-over', 'swap', 'slide'];

function tapIn(practice: Practice, retry: () => void): Tap {
  const { kind } = practice.step.task;
  if (practice.stage === 'refuted') return { kind: 'pick', onPick: retry };
  if (kind === 'find') return { kind: 'pick', onPick: (place) => practice.pick(place) };
  if (practice.stage !== 'asking' || kind === 'janken' || BY_BUTTON.includes(kind))
    return { kind: 'look' };
  return { kind: 'play', onMove: (move) => practice.play(move) };
}

function jankenOf(practice: Practice): Janken | undefined {
  const { step, hands, stage, start } = practice;
  if (step.task.kind !== 'janken') return undefined;
  return {
    lastHands: hands,
    winner: hands && stage === 'done' ? (beats(...hands) ? 0 : 1) : null,
    you: 0,
    chooser: 0,
    komi: 'komi' in start.options ? start.options.komi : 0,
    choose: (hand) => practice.showHand(hand),
  };
}

/** A step's board, with nothing that hints at its answer. After a refutation a tap is `retry`. */
export function practiceContent(practice: Practice, retry: () => void): Content {
  const { step, stage, start, game, found } = practice;
  const words = boardWords();
  const janken = jankenOf(practice);
  return {
    subject: practice,
    frame: (board) =>
      plainFrame(board, {
        near: start.turn,
        // A strip would give away how many points a case holds.
        showsStrips:
          step.task.kind === 'choose' && step.task.question.ask === 'case'
            ? false
            : step.showsScore,
        announcement: janken ? jankenOutcome(words, janken) : announceLastMove(words, game),
        overlay: janken && jankenOverlay(board.state, janken),
      }),
    shown: {
      position: game.position,
      moveNumber: game.moves.length,
      tap: tapIn(practice, retry),
      coach: false,
      keepsSecrets: true,
      dead: game.phase === 'counting' ? [] : undefined,
      onRefusal: (_move, reason) => practice.refused(reason),
      onRefusedGhost: (reason) => practice.refused(reason),
      answer: ({ command }) => answerAboutMoves(words, game, command),
      decorate: (scene) =>
        step.task.kind === 'slide' && stage !== 'done'
          ? asSquares(scene)
          : withStepMarks(scene, step, start, game, found),
    },
  };
}
