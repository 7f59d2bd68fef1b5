"""What every game's training shares: its options, its rounds and its checkpoint."""

import argparse
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from training.examples import Board, Examples, Sight
from training.student import new_student
from training.trainer import Trainer

OUTPUTS = ["policy", "pass", "outcome", "lead", "ownership"]
CHECKED_POINTS = 180_000


def new_parser(game: str, *, rounds: int, blocks: int, channels: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"training/run {game}",
        description="Makes the network. Run it again to go on from where it stopped.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("folder", type=Path, help=f"for examples, the checkpoint and {game}.net")
    parser.add_argument("--rounds", type=int, default=rounds, help="of games and training")
    parser.add_argument("--blocks", type=int, default=blocks, help="of two convolutions each")
    parser.add_argument("--channels", type=int, default=channels, choices=range(16, 129, 16))
    parser.add_argument("--start", type=Path, help="a network of the same shape to begin with")
    return parser


def run_script(script: Path, *words: object) -> None:
    subprocess.run(
        ["node", "--import", "tsx", script, *map(str, words)], cwd=script.parent, check=True
    )


class Course:
    """`slowing` is the last part of the run, over which the learning rate falls to nothing."""

    def __init__(
        self, game: str, sight: Sight, options: argparse.Namespace, steps: int, slowing: float
    ) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(0)
        self.folder: Path = options.folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.weights = self.folder / f"{game}.net"
        self.checkpoint = self.folder / "checkpoint.pt"
        self.rounds: int = options.rounds
        self.steps = steps
        self.slowing = slowing
        student = new_student(sight, options.blocks, options.channels)
        if options.start:
            student.load(options.start, OUTPUTS)
        self.trainer = Trainer(student)
        if self.checkpoint.exists():
            self.trainer.load(self.checkpoint)
        elif options.start:
            student.save(self.weights, OUTPUTS)

    def examples_of(self, name: int | str) -> Path:
        return self.folder / "examples" / str(name).zfill(3)

    def rounds_left(self) -> Iterator[int]:
        for number in range(self.trainer.steps // self.steps, self.rounds):
            started = time.monotonic()
            yield number
            seconds = time.monotonic() - started
            print(f"Round {number + 1} of {self.rounds}: {seconds:.0f} seconds", flush=True)

    def train(self, examples: Examples) -> None:
        trainer = self.trainer
        torch.manual_seed(trainer.steps)
        for _ in range(self.steps):
            left = 1 - trainer.steps / (self.rounds * self.steps)
            trainer.step(examples, pace=min(1, left / self.slowing))
        trainer.average.save(self.weights, OUTPUTS)
        trainer.save(self.checkpoint)

    def report(self, title: str, examples: Examples, board: Board) -> None:
        width, height = board
        figures = self.trainer.check(examples, board, CHECKED_POINTS // (width * height))
        line = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
        print(f"  {title} {width}x{height}: {line}", flush=True)
