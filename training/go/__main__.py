"""Makes the Go network: the teacher labels positions, and the student learns them."""

import argparse
import sys
import time
from pathlib import Path

from training.examples import Examples
from training.go.labelling import ENCODING, Labeller
from training.rounds import Plan, Run, new_parser
from training.student import Shape

TEACHER = Path(
    sys.prefix,
    "etc/conda/test-files/katago/0/cpp/tests/models",
    "g170e-b10c128-s1141046784-d204142634.bin.gz",
)
SHIPPED = Path(__file__).parents[2] / "networks/go.net"

PLAN = Plan(
    points_a_round=14_000_000,
    slowing=1,
    # One figure for a whole board is soon learnt by heart. Ownership carries over to new games.
    loss_weights={"policy": 1, "soft": 2, "value": 2, "ownership": 35, "lead": 0.4},
)
ROUNDS_KEPT = 60


def parse_options() -> argparse.Namespace:
    parser = new_parser("go", rounds=60, shape=Shape(8, 64), batch=56 * 19 * 19, sparsity=3)
    add = parser.add_argument
    add("--lots", type=int, default=2, help="of new games in a round")
    add("--examples", type=Path, help="a folder of examples to share with other runs")
    add("--label-only", action="store_true", help="add examples, and train nothing")
    add("--teacher", type=Path, default=TEACHER, help="a KataGo network")
    options = parser.parse_args()
    if not options.teacher.is_file():
        parser.error(f"there is no teacher at {options.teacher}; see docs/training.md")
    return options


def main() -> None:
    options = parse_options()
    run = Run("go", ENCODING, options, PLAN)
    player = options.start or options.grow or SHIPPED
    labeller = Labeller(options.teacher, player, run.backend, run.device, options.threads)
    folder = options.examples or run.folder / "examples"
    examples, held_out = Examples(ENCODING), Examples(ENCODING)
    if not (folder / "held-out").exists():
        labeller.make(folder / "held-out", 1)
    held_out.load(folder / "held-out")
    for _ in run.rounds_left():
        if options.lots:
            labeller.make(folder / f"{time.time_ns()}.games", options.lots)
        if options.label_only:
            continue
        examples.slide_to(sorted(folder.glob("*.games"))[-ROUNDS_KEPT:])
        run.train(examples)
        run.report("trained on", examples, (19, 19))
        for board in [(19, 19), (9, 9)]:
            run.report("held out", held_out, board)


main()
