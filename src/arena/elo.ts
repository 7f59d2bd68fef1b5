export interface Standing {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** In Elo points. A figure is infinite where one side has scored nothing. */
export interface EloDifference {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

export const ELO_PER_LOGIT = 400 / Math.LN10;

function eloOf(share: number): number {
  return ELO_PER_LOGIT * Math.log(share / (1 - share));
}

export function scoreShare({ wins, draws, losses }: Standing): number {
  return (wins + draws / 2) / (wins + draws + losses);
}

/** The 95% interval is Wilson's, which stays honest for few games and for a clean sweep. */
export function eloDifference(standing: Standing): EloDifference {
  const games = standing.wins + standing.draws + standing.losses;
  const share = scoreShare(standing);
  const doubt = Z ** 2 / games;
  const centre = (share + doubt / 2) / (1 + doubt);
  const margin = Math.sqrt(doubt * share * (1 - share) + doubt ** 2 / 4) / (1 + doubt);
  return {
    difference: eloOf(share),
    low: eloOf(share === 0 ? 0 : centre - margin),
    high: eloOf(share === 1 ? 1 : centre + margin),
  };
}
