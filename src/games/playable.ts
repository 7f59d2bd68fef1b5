import { COLORS } from '../core/color.js';
import { OptionError } from '../core/errors.js';
import { GoPosition } from './go/position.js';
import { createGame, kindOf, type Game, type GameOptions } from './registry.js';
import { replayTranscript, type Transcript } from './transcript.js';

/** With every move, if the rules allow them all. */
function replayed({ options, steps, turn }: Transcript): Game | undefined {
  const game = createGame(options);
  for (const step of steps) {
    if ('put' in step || step.color !== game.turn || game.whyIllegal(step.move)) return undefined;
    game.play(step.move);
  }
  return game.turn === turn || game.phase === 'finished' ? game : undefined;
}

/** A game that starts with the pieces as they stand, if one can. Go's prisoners go into its komi. */
export function gameSetUpAs(transcript: Transcript): Game | undefined {
  const position = replayTranscript(transcript);
  const pieces = kindOf(position).pieces(position);
  const [black, white] = COLORS.map((color) =>
    pieces.filter((piece) => piece.color === color).map(({ name }) => name),
  );
  const countsPrisoners = position instanceof GoPosition && position.rules.counting === 'territory';
  const komi = countsPrisoners && {
    komi: position.komi + position.whitePrisoners - position.blackPrisoners,
  };
  const setup = { black, white, turn: transcript.turn };
  try {
    return createGame({ ...transcript.options, ...komi, setup } as GameOptions);
  } catch (error) {
    if (error instanceof OptionError) return undefined;
    throw error;
  }
}

/**
 * A game that can go on from the end of a transcript, which may have broken the rules. Go that
 * ended in passes goes on from before them. Absent if no game can.
 */
export function playableGame(transcript: Transcript): Game | undefined {
  const { options, steps } = transcript;
  const passes = steps.slice(-2).filter((step) => 'move' in step && step.move === 'pass');
  const isEnded = options.game === 'go' && passes.length === 2;
  const game =
    replayed({ ...transcript, steps: isEnded ? steps.slice(0, -2) : steps }) ??
    gameSetUpAs(transcript);
  return game?.phase === 'playing' ? game : undefined;
}
