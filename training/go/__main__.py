"""Makes the Go network: the student plays, the teacher labels, and the student learns."""

import argparse
import sys
from pathlib import Path

from training.course import Course, new_parser, run_script
from training.examples import Examples
from training.go.teacher import SIGHT, Teacher

TEACHER = Path(
    sys.prefix,
    "etc/conda/test-files/katago/0/cpp/tests/models",
    "g170e-b10c128-s1141046784-d204142634.bin.gz",
)

STEPS_A_ROUND = 1000
FIRST_POINTS = 6_000_000
POINTS_A_ROUND = 2_000_000
HELD_OUT_POINTS = 600_000
HELD_OUT_SEED = -1
SLOWING_SHARE = 0.6


def parse_options() -> argparse.Namespace:
    parser = new_parser("go", rounds=30, blocks=6, channels=48)
    parser.add_argument("--labelling-rounds", type=int, default=20, help="that add new games")
    parser.add_argument("--teacher", type=Path, default=TEACHER, help="a KataGo network")
    options = parser.parse_args()
    if not options.teacher.is_file():
        parser.error(f"there is no teacher at {options.teacher}; see docs/training.md")
    return options


def main() -> None:
    options = parse_options()
    course = Course("go", SIGHT, options, STEPS_A_ROUND, SLOWING_SHARE)
    teacher = Teacher(options.teacher.resolve())

    def labelled(name: int | str, seed: int, points: int) -> Path:
        folder = course.examples_of(name)
        if not folder.exists():
            played = folder.with_suffix(".played")
            player = course.weights if course.weights.exists() else teacher.path
            run_script(Path(__file__).with_name("play.ts"), player, played, seed, points)
            teacher.label(played)
            played.rename(folder)
        return folder

    examples, held_out = Examples(SIGHT), Examples(SIGHT)
    held_out.load(labelled("held-out", HELD_OUT_SEED, HELD_OUT_POINTS))
    loaded = 0
    for number in course.rounds_left():
        while loaded <= min(number, options.labelling_rounds - 1):
            examples.load(labelled(loaded, loaded, POINTS_A_ROUND if loaded else FIRST_POINTS))
            loaded += 1
        course.train(examples)
        for board in [(9, 9), (19, 19)]:
            course.report("trained on", examples, board)
            course.report("held out", held_out, board)


main()
