// The buttons that making a move needs, on any screen.
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { BarAction } from './content.js';
import { ICONS } from './icons.js';

export function placeAction({ state, attempts }: InteractiveBoard): BarAction {
  const filled = state.interaction.aim !== null;
  const label = state.words.buttons.place;
  return { label, icon: ICONS.check, run: () => attempts.place(), filled, disabled: !filled };
}

export function passAction({ state, attempts }: InteractiveBoard): BarAction {
  const label = state.words.buttons.pass;
  return { label, icon: ICONS.pass, run: () => attempts.play('pass'), disabled: !state.canMove };
}

/** With a block in hand, or none that fits, these are all that the bar holds. Otherwise `null`. */
export function blockActions(board: InteractiveBoard): BarAction[] | null {
  const { state, input } = board;
  const { held, aim } = state.interaction;
  const { buttons } = state.words;
  if (state.mustPass) return [{ ...passAction(board), filled: true }];
  if (!state.playsBlocks || !(held || aim?.waiting)) return null;
  return [
    {
      label: buttons.turn,
      icon: ICONS.turn,
      run: () => input.turnBlock(),
      disabled: !held,
      repeatable: true,
    },
    placeAction(board),
    { label: buttons.putBack, icon: ICONS.cross, run: () => state.cancel() },
  ];
}
