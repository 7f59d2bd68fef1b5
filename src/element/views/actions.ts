import { isGame } from '../../games/registry.js';
import type { PlayerAction } from '../../match/actions.js';
import { canSwap, colorOfSeat, otherSeat, seatToMove, type Seat } from '../../match/match.js';
import { canUndo, pass, resign, showHint, undo, undoSeat } from '../commands.js';
import type { Input } from '../input.js';
import type { Table } from '../table.js';
import { ICONS } from './icons.js';

/** A button of the bottom bar. */
export interface BarAction {
  readonly label: string;
  readonly icon: string;
  readonly run: () => void;
  readonly filled?: boolean;
  readonly disabled?: boolean;
  /** Shown only where the main pointer is a finger. */
  readonly touchOnly?: boolean;
}

function sends(table: Table, seat: Seat, action: PlayerAction): () => void {
  return () => table.session.act(seat, action);
}

function answers(table: Table, question: NonNullable<Table['question']>): BarAction[] {
  const { buttons } = table.words;
  const yes = {
    resign: { label: buttons.resign, icon: ICONS.flag, run: () => resign(table) },
    openBorder: { label: buttons.passAnyway, icon: ICONS.pass, run: () => table.attempt('pass') },
    doOver: {
      label: buttons.takeBack,
      icon: ICONS.undo,
      run: sends(table, undoSeat(table), { type: 'do-over' }),
    },
  };
  const no = { label: buttons.keepPlaying, icon: ICONS.play, filled: true };
  return [{ ...no, run: () => table.cancel() }, yes[question]];
}

function takebackAnswers(table: Table, seat: Seat): BarAction[] {
  const { allow, decline } = table.words.buttons;
  const answer = (accept: boolean) => sends(table, seat, { type: 'answer-takeback', accept });
  return [
    { label: decline, icon: ICONS.cross, run: answer(false) },
    { label: allow, icon: ICONS.check, run: answer(true), filled: true },
  ];
}

function countActions(table: Table): BarAction[] {
  const { match, seatsHere, soleSeat } = table;
  const { buttons } = table.words;
  const waitingFor = seatsHere.find((seat) => !match.accepted[seat]);
  const acceptances = seatsHere.map((seat) => ({
    label: soleSeat === null ? buttons.accepts(colorOfSeat(match, seat)) : buttons.accept,
    icon: ICONS.check,
    run: sends(table, seat, { type: 'accept' }),
    filled: seat === waitingFor,
    disabled: match.accepted[seat] || (table.canMarkDead && match.dead === null),
  }));
  const resume = sends(table, seatsHere[0], { type: 'resume' });
  return [{ label: buttons.keepPlaying, icon: ICONS.play, run: resume }, ...acceptances];
}

function placeAction(table: Table, input: Input): BarAction {
  const filled = table.aim !== null;
  const label = table.words.buttons.place;
  return { label, icon: ICONS.check, run: () => input.place(), filled, disabled: !filled };
}

function blockActions(table: Table, input: Input): BarAction[] {
  const { buttons } = table.words;
  return [
    { label: buttons.turn, icon: ICONS.turn, run: () => input.turnBlock(), disabled: !table.held },
    placeAction(table, input),
    { label: buttons.putBack, icon: ICONS.cross, run: () => table.cancel() },
  ];
}

function playActions(table: Table, input: Input): (BarAction | false)[] {
  const { match, game, host, canMove, aim } = table;
  const { buttons } = table.words;
  const passing = { label: buttons.pass, icon: ICONS.pass, run: () => void pass(table) };
  if (table.mustPass) return [{ ...passing, filled: true }];
  const playsBlocks = isGame(game, 'blockgo');
  if (playsBlocks && (table.held || aim?.waiting)) return blockActions(table, input);
  if (host.bare) return [Boolean(aim?.waiting) && placeAction(table, input)];

  const hinting = table.mayHelp && host.preferences.hints;
  // Place takes Hint's slot and never Pass's, so that one tap too many does no harm.
  const second = aim?.waiting
    ? placeAction(table, input)
    : hinting
      ? {
          label: buttons.hint,
          icon: ICONS.hint,
          run: () => void showHint(table),
          disabled: !canMove,
        }
      : !playsBlocks && {
          ...placeAction(table, input),
          disabled: true,
          filled: false,
          touchOnly: true,
        };
  const swap = sends(table, seatToMove(match), { type: 'swap' });
  return [
    (!match.settings.strict || playsBlocks) && {
      label: buttons.undo,
      icon: ICONS.undo,
      run: () => undo(table),
      disabled: !canUndo(table),
    },
    second,
    table.presenter.hasPass && { ...passing, disabled: !canMove },
    canMove && canSwap(match) && { label: buttons.swap, icon: ICONS.swap, run: swap },
  ];
}

/** What the bottom bar offers just now, besides More. */
export function barActions(table: Table, input: Input): BarAction[] {
  const { match, seatsHere, phase, computer } = table;
  if (seatsHere.length === 0) return [];
  if (table.question) return answers(table, table.question);
  if (computer.failed) {
    const run = (): void => (computer.stop(), table.cancel());
    return [{ label: table.words.buttons.retry, icon: ICONS.turn, run, filled: true }];
  }
  const asker = match.takebackAskedBy;
  if (asker !== null && seatsHere.includes(otherSeat(asker))) {
    return takebackAnswers(table, otherSeat(asker));
  }
  if (phase === 'counting' && !table.host.bare) return countActions(table);
  return phase === 'playing' ? playActions(table, input).filter((action) => action !== false) : [];
}
