"""Makes Margo's or BlockGo's network: it plays itself, and learns what its search found."""

import sys
from pathlib import Path

from training.course import Course, new_parser, run_script
from training.examples import Examples, Sight

COLUMNS = ((1, 1), (2, 2))
BLOCKS = ((1, 1), (1, 3), (3, 1), (2, 3), (3, 2))
SIGHTS = {
    "margo": Sight(32, (0.0,) * 6, cells=COLUMNS, moves=COLUMNS),
    "blockgo": Sight(15, (10.0,) + (0.0,) * 15, moves=BLOCKS),
}
USUAL_BOARD = {"margo": (7, 7), "blockgo": (9, 9)}
ROUNDS = {"margo": 24, "blockgo": 14}

STEPS_A_ROUND = 400
POSITIONS_A_ROUND = 15_000
FEATURE_ROUNDS = 3
"""With no network to start from, the weighted features play these, which is faster."""
SLOWING_SHARE = 0.5


def main(game: str, words: list[str]) -> None:
    options = new_parser(game, rounds=ROUNDS[game], blocks=4, channels=32).parse_args(words)
    sight = SIGHTS[game]
    course = Course(game, sight, options, STEPS_A_ROUND, SLOWING_SHARE)
    for number in course.rounds_left():
        folder = course.examples_of(number)
        if not folder.exists():
            played = folder.with_suffix(".played")
            player = [course.weights] if options.start or number >= FEATURE_ROUNDS else []
            script = Path(__file__).with_name("play.ts")
            run_script(script, game, played, number, POSITIONS_A_ROUND, *player)
            played.rename(folder)
        examples = Examples(sight)
        examples.load(folder)
        course.report("new games", examples, USUAL_BOARD[game])
        # Older games were played too weakly to learn from.
        for earlier in range(max(0, number // 2 - 2), number):
            examples.load(course.examples_of(earlier))
        course.train(examples)
        course.report("trained on", examples, USUAL_BOARD[game])


main(sys.argv[1], sys.argv[2:])
