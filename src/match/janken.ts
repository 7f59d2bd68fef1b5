export const HANDS = ['rock', 'paper', 'scissors'] as const;

export type Hand = (typeof HANDS)[number];

export function beats(hand: Hand, other: Hand): boolean {
  return HANDS.indexOf(hand) === (HANDS.indexOf(other) + 1) % HANDS.length;
}
