import { isGame } from '../../games/registry.js';
import type { PlayerAction } from '../../match/actions.js';
import { canSwap, colorOfSeat, otherSeat, seatToMove, type Seat } from '../../match/match.js';
import type { LiveGame } from '../../play/live-game.js';
import type { Interaction } from '../position/board-state.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { BarAction } from '../screen/content.js';
import { ICONS } from '../screen/icons.js';
import { blockActions, passAction, placeAction } from '../screen/move-actions.js';

const loadCoach = () => import('./coach.js');

function sends({ session }: LiveGame, seat: Seat, action: PlayerAction): () => void {
  return () => session.act(seat, action);
}

function answers(
  live: LiveGame,
  board: InteractiveBoard,
  question: NonNullable<Interaction['question']>,
): BarAction[] {
  const { state } = board;
  const { buttons } = state.words;
  const doOver = sends(live, live.undoSeat, { type: 'do-over' });
  const yes = {
    resign: { label: buttons.resign, icon: ICONS.flag, run: () => live.resign() },
    openBorder: { ...passAction(board), label: buttons.passAnyway },
    doOver: { label: buttons.takeBack, icon: ICONS.undo, run: doOver },
  };
  const no = { label: buttons.keepPlaying, icon: ICONS.play, filled: true };
  return [{ ...no, run: () => state.cancel() }, yes[question]];
}

function takebackAnswers(live: LiveGame, { state }: InteractiveBoard, seat: Seat): BarAction[] {
  const { allow, decline } = state.words.buttons;
  const answer = (accept: boolean) => sends(live, seat, { type: 'answer-takeback', accept });
  return [
    { label: decline, icon: ICONS.cross, run: answer(false) },
    { label: allow, icon: ICONS.check, run: answer(true), filled: true },
  ];
}

function countActions(live: LiveGame, { state }: InteractiveBoard): BarAction[] {
  const { match, seatsHere, soleSeat } = live;
  const { buttons } = state.words;
  const waitingFor = seatsHere.find((seat) => !match.accepted[seat]);
  const acceptances = seatsHere.map((seat) => ({
    label: soleSeat === null ? buttons.accepts(colorOfSeat(match, seat)) : buttons.accept,
    icon: ICONS.check,
    run: sends(live, seat, { type: 'accept' }),
    filled: seat === waitingFor,
    disabled: match.accepted[seat] || (live.canMarkDead && match.dead === null),
  }));
  const resume = sends(live, seatsHere[0], { type: 'resume' });
  return [{ label: buttons.keepPlaying, icon: ICONS.play, run: resume }, ...acceptances];
}

function undoAction(live: LiveGame, { state }: InteractiveBoard): BarAction | false {
  if (!live.offersUndo) return false;
  const run = live.match.settings.strict
    ? () => state.set({ question: 'doOver' })
    : sends(live, live.undoSeat, { type: 'takeback' });
  return {
    label: state.words.buttons.undo,
    icon: ICONS.undo,
    run,
    disabled: !live.canUndo,
    repeatable: !live.match.settings.strict && live.mayHelp,
  };
}

/** Place takes Hint's slot and never Pass's, so that one tap too many does no harm. */
function placeOrHint(live: LiveGame, board: InteractiveBoard): BarAction | false {
  const { state } = board;
  if (state.interaction.aim?.waiting) return placeAction(board);
  if (live.mayHelp && state.preferences.hints) {
    const run = (): void =>
      void loadCoach()
        .then(({ showHint }) => showHint(live, state))
        .catch(() => state.note(state.words.status.computerFailed));
    return { label: state.words.buttons.hint, icon: ICONS.hint, run, disabled: !live.canMove };
  }
  const waiting = { disabled: true, filled: false, touchOnly: true };
  return !state.playsBlocks && { ...placeAction(board), ...waiting };
}

/** The coach asks first while one of Go's borders is still open. */
function coachedPass({ game, engine }: LiveGame, board: InteractiveBoard): BarAction {
  const plain = passAction(board);
  if (!isGame(game, 'go') || !board.state.shown.coach) return plain;
  const { state } = board;
  const checking = state.words.notes.checkingBorders;
  const run = (): void => {
    state.set({ aim: null, hint: { text: checking }, highlight: null });
    void loadCoach().then(({ passIfClosed }) => passIfClosed(game, engine, board), plain.run);
  };
  return { ...plain, run, disabled: plain.disabled || state.interaction.hint?.text === checking };
}

function playActions(live: LiveGame, board: InteractiveBoard): (BarAction | false)[] {
  const { match, canMove } = live;
  const { state, presenter } = board;
  const swap = sends(live, seatToMove(match), { type: 'swap' });
  return [
    (!match.settings.strict || state.playsBlocks) && undoAction(live, board),
    placeOrHint(live, board),
    presenter.hasPass && coachedPass(live, board),
    canMove && canSwap(match) && { label: state.words.buttons.swap, icon: ICONS.swap, run: swap },
  ];
}

/** What the bottom bar offers just now, besides More. */
export function matchActions(live: LiveGame, board: InteractiveBoard): BarAction[] {
  const { match, seatsHere, phase } = live;
  const { words, interaction } = board.state;
  if (seatsHere.length === 0 || live.session.isResigning) return [];
  if (interaction.question) return answers(live, board, interaction.question);
  if (live.hasComputerFailed) {
    const run = (): void => live.retryComputer();
    return [{ label: words.buttons.retry, icon: ICONS.turn, run, filled: true }];
  }
  const asker = match.takebackAskedBy;
  if (asker !== null && seatsHere.includes(otherSeat(asker))) {
    return takebackAnswers(live, board, otherSeat(asker));
  }
  if (phase === 'counting') return countActions(live, board);
  if (phase !== 'playing') return [];
  const actions = board.state.mustPass
    ? [undoAction(live, board), { ...passAction(board), filled: true }]
    : (blockActions(board) ?? playActions(live, board));
  return actions.filter((action) => action !== false);
}

export function menuActions(
  { seatsHere, phase }: LiveGame,
  { state }: InteractiveBoard,
): BarAction[] {
  if (seatsHere.length === 0 || (phase !== 'playing' && phase !== 'counting')) return [];
  const run = (): void => state.set({ question: 'resign', aim: null, highlight: null });
  return [{ label: state.words.buttons.resign, icon: ICONS.flag, run }];
}
