import {
  checkBoolean,
  checkChoice,
  checkKeys,
  checkSetup,
  checkWholeNumber,
  type Setup,
  type Unchecked,
} from '../../core/options.js';

export type MargoRules = 'standard' | 'browne';

export const MARGO_RULES: readonly MargoRules[] = ['standard', 'browne'];

export interface MargoOptions {
  readonly game: 'margo';
  /** Holes a side, from 3 to 9; 7 by default. */
  readonly size?: number;
  /** `standard` by default. */
  readonly rules?: MargoRules;
  /** The first move that removes a ball wins. */
  readonly firstCapture?: boolean;
  readonly setup?: Partial<Setup>;
}

export interface FilledMargoOptions extends Required<MargoOptions> {
  readonly setup: Setup;
}

export function fillMargoOptions(options: Unchecked): FilledMargoOptions {
  checkKeys('Margo', options, ['game', 'size', 'rules', 'firstCapture', 'setup']);
  return {
    game: 'margo',
    size: checkWholeNumber('size', options.size ?? 7, 3, 9),
    rules: checkChoice('rules', options.rules ?? 'standard', MARGO_RULES),
    firstCapture: checkBoolean('firstCapture', options.firstCapture ?? false),
    setup: checkSetup(options.setup, 'white'),
  };
}
