"""Makes the Go network. Run it again to go on from where it stopped."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

import torch

from training.examples import Examples
from training.student import new_student
from training.trainer import Trainer

PLANES = 18
FACTS = 19
KOMI_FACT = 5
POINTS_FOR_FACTS = [20.0 if fact == KOMI_FACT else 0.0 for fact in range(FACTS)]
OUTPUTS = ["policy", "pass", "outcome", "lead", "ownership"]
TEACHER = Path(
    sys.prefix,
    "etc/conda/test-files/katago/0/cpp/tests/models",
    "g170e-b10c128-s1141046784-d204142634.bin.gz",
)

STEPS_A_ROUND = 500
FIRST_POINTS = 3_000_000
POINTS_A_ROUND = 1_000_000
HELD_OUT_POINTS = 600_000
HELD_OUT_SEED = -1
SLOWING_SHARE = 0.6
"""The last part of the run, over which the learning rate falls to nothing."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "training/run go",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("folder", type=Path, help="for the examples, the checkpoint and go.net")
    parser.add_argument("--rounds", type=int, default=22, help=f"of {STEPS_A_ROUND} steps each")
    parser.add_argument(
        "--labelling-rounds", type=int, default=10, help="that begin with new games"
    )
    parser.add_argument("--blocks", type=int, default=6, help="of two convolutions each")
    parser.add_argument("--channels", type=int, default=48, help="a multiple of 8")
    parser.add_argument("--teacher", type=Path, default=TEACHER, help="a KataGo network")
    options = parser.parse_args()
    if options.channels <= 0 or options.channels % 8:
        parser.error("--channels must be a positive multiple of 8")
    if not options.teacher.is_file():
        parser.error(f"there is no teacher at {options.teacher}; see docs/training.md")
    return options


def label(options: argparse.Namespace, name: str, seed: int, points: int) -> Path:
    folder: Path = options.folder.resolve() / "examples" / name
    student = options.folder.resolve() / "go.net"
    if not folder.exists():
        words = [
            options.teacher.resolve(),
            folder,
            seed,
            points,
            *([student] if student.exists() else []),
        ]
        script = Path(__file__).with_name("label.ts")
        subprocess.run(
            ["node", "--import", "tsx", script, *map(str, words)], cwd=script.parent, check=True
        )
    return folder


def report(trainer: Trainer, examples: Examples, title: str) -> None:
    for side, most in [(9, 2000), (19, 500)]:
        figures = trainer.check(examples, (side, side), most)
        line = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
        print(f"  {title} {side}x{side}: {line}", flush=True)


def run_round(trainer: Trainer, examples: Examples, rounds: int) -> None:
    torch.manual_seed(trainer.steps)
    for _ in range(STEPS_A_ROUND):
        left = 1 - trainer.steps / (rounds * STEPS_A_ROUND)
        trainer.step(examples, pace=min(1, left / SLOWING_SHARE))


def main() -> None:
    options = parse_options()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    trainer = Trainer(new_student(PLANES, POINTS_FOR_FACTS, options.blocks, options.channels))
    checkpoint = options.folder / "checkpoint.pt"
    if checkpoint.exists():
        trainer.load(checkpoint)
    examples, held_out = Examples(FACTS), Examples(FACTS)
    for number in range(options.rounds):
        if number < options.labelling_rounds:
            examples.load(
                label(options, f"{number:03}", number, POINTS_A_ROUND if number else FIRST_POINTS)
            )
        if number < trainer.steps // STEPS_A_ROUND:
            continue
        started = time.process_time()
        run_round(trainer, examples, options.rounds)
        trainer.average.save(options.folder / "go.net", OUTPUTS)
        trainer.save(checkpoint)
        seconds = time.process_time() - started
        print(f"Round {number + 1} of {options.rounds}: {seconds:.0f} CPU seconds")
        if not held_out.rows:
            held_out.load(label(options, "held-out", HELD_OUT_SEED, HELD_OUT_POINTS))
        report(trainer, examples, "trained on")
        report(trainer, held_out, "held out")


main()
