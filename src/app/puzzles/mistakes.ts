import { playableGame } from '../../games/playable.js';
import { PositionView } from '../../games/position-view.js';
import { replayTranscript } from '../../games/transcript.js';
import { explainMistake, explainReason, type Voice } from '../../review/explain.js';
import { findReason } from '../../review/facts/merits.js';
import { usualVisits } from '../../review/game-review.js';
import { analyzeWith } from '../../review/mistake.js';
import { numberOf, reschedule, tryAgain } from '../../review/practice.js';
import { placesOf } from '../../games/contact.js';
import { BOARD_WORDS, marksAt, nameMove, voiceOf } from '../../ui/index.js';
import { boardOf } from '../learn/facts.js';
import type { Judge, Step, Text } from '../learn/lesson.js';
import { storedMistakes, type StoredMistake } from '../review/stored-mistakes.js';
import { REVIEW_WORDS } from '../review/words/words.js';
import { engine } from '../shell/engine.js';
import type { Problem } from './problem.js';

type Say = (
  own: typeof REVIEW_WORDS.en.retry,
  voice: Voice,
  name: (move: string) => string,
) => string[];

function inBoth({ before }: StoredMistake, say: Say): Text {
  const view = PositionView.of(replayTranscript(before));
  const [en, ja] = (['en', 'ja'] as const).map((language) => {
    const words = BOARD_WORDS[language];
    const name = (move: string): string => nameMove(words, view, move);
    return words.sentences(say(REVIEW_WORDS[language].retry, voiceOf(words, view), name));
  });
  return { en, ja };
}

/** Accepts any move that a review would not mark. */
function judgeOf(stored: StoredMistake): Judge {
  const { before, mistake } = stored;
  return {
    async reply([move]) {
      const search = analyzeWith(await engine.get(), { visits: usualVisits(before.options) });
      const attempt = await tryAgain(search, stored, move);
      const say = inBoth(stored, (own, voice) => [
        own[attempt.outcome],
        'mistake' in attempt
          ? explainMistake(voice, attempt.mistake, { keepSecret: true })
          : explainReason(voice, findReason(replayTranscript(before), move), mistake.color),
      ]);
      return 'mistake' in attempt
        ? { outcome: 'wrong', line: attempt.mistake.refutation, say }
        : { outcome: 'solved', line: [], say };
    },
    solution: async () => mistake.better,
  };
}

/** Absent where the position breaks the rules, so that nothing can be played in it. */
export function problemOfMistake(id: string): Problem | undefined {
  const stored = storedMistakes.get(id);
  const game = stored && playableGame(stored.before);
  if (!stored || !game) return undefined;
  const { mistake } = stored;
  const played = PositionView.of(game.position).pieceFor(mistake.move);
  const step = (): Step => ({
    board: boardOf(game),
    task: { kind: 'judged', judge: judgeOf(stored) },
    marks: marksAt('cross', played ? placesOf(played) : []),
    say: inBoth(stored, (own, _, name) => [own.task(mistake.color, name(mistake.move))]),
    done: inBoth(stored, (_, voice) => [
      explainMistake(voice, mistake, { number: numberOf(stored) }),
    ]),
  });
  return {
    game: game.options.game,
    address: `mistake/${id}`,
    step,
    isSolved: () => Boolean(storedMistakes.get(id)?.solved),
    noteTry(isRight) {
      const updatedAt = Date.now();
      storedMistakes.update(
        id,
        (it) => it && { ...it, ...reschedule(it, isRight, updatedAt), updatedAt },
      );
    },
    noteSolved() {},
  };
}
