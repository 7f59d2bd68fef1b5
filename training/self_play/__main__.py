"""Makes Margo's or BlockGo's network: it plays itself, and learns what its search found."""

import sys
from pathlib import Path

from training.examples import Encoding, Examples
from training.rounds import Plan, Run, new_parser
from training.scripts import run_scripts
from training.student import Shape

COLUMNS = ((1, 1), (2, 2))
BLOCKS = ((1, 1), (1, 3), (3, 1), (2, 3), (3, 2))
ENCODINGS = {
    "margo": Encoding(32, (0.0,) * 6, cells=COLUMNS, moves=COLUMNS),
    "blockgo": Encoding(20, (10.0,) + (0.0,) * 15, moves=BLOCKS, has_zones=True),
}
USUAL_BOARD = {"margo": (7, 7), "blockgo": (9, 9)}
ROUNDS = {"margo": 24, "blockgo": 14}

PLAN = Plan(
    points_a_round=4_000_000,
    slowing=0.5,
    loss_weights={"policy": 1, "soft": 2, "value": 2, "ownership": 5, "lead": 0.25},
)
POSITIONS_A_ROUND = 15_000
FEATURE_ROUNDS = 3
"""With no network to start from, the weighted features play these, which is faster."""


def main(game: str, words: list[str]) -> None:
    parser = new_parser(game, rounds=ROUNDS[game], shape=Shape(4, 32), batch=128 * 81, sparsity=0)
    options = parser.parse_args(words)
    encoding = ENCODINGS[game]
    run = Run(game, encoding, options, PLAN)
    has_start = options.start or options.grow

    def examples_of(number: int) -> Path:
        return run.folder / "examples" / str(number).zfill(3)

    for number in run.rounds_left():
        folder = examples_of(number)
        if not folder.exists():
            played = folder.with_suffix(".played")
            player = [run.weights] if has_start or number >= FEATURE_ROUNDS else []
            script = Path(__file__).with_name("play.ts")
            positions = POSITIONS_A_ROUND // options.threads
            seeds = range(number * options.threads, (number + 1) * options.threads)
            run_scripts(script, [[game, played / str(n), n, positions, *player] for n in seeds])
            played.rename(folder)
        examples = Examples(encoding)
        examples.load(folder)
        run.report("new games", examples, USUAL_BOARD[game])
        # Older games were played too weakly to learn from.
        examples.load(*map(examples_of, range(max(0, number // 2 - 2), number)))
        run.train(examples)
        run.report("trained on", examples, USUAL_BOARD[game])


main(sys.argv[1], sys.argv[2:])
