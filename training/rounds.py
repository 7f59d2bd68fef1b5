"""What every game's training shares: its options, its rounds and its checkpoint."""

import argparse
import math
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch

from training.backends import fastest_backend
from training.examples import Board, Encoding, Examples
from training.growing import inherit
from training.student import Shape, new_student, read_student
from training.trainer import Trainer

OUTPUTS = ["policy", "pass", "outcome", "lead", "ownership"]
CHECKED_POINTS = 300_000
DIVERGED = 1.5
"""A round with this many times the loss of the one before is not saved over it."""


def new_parser(
    game: str, *, rounds: int, shape: Shape, batch: int, sparsity: float
) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"training/run {game}",
        description="Makes the network. Run it again to go on from where it stopped.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("folder", type=Path, help=f"for examples, the checkpoint and {game}.net")
    add("--rounds", type=int, default=rounds, help="of games and training")
    add("--start", type=Path, help="a network to begin with, in place of a new one")
    add("--grow", type=Path, help="a smaller network, whose learning a new one begins with")
    add("--blocks", type=int, default=shape.blocks, help="of a new network")
    add("--channels", type=int, default=shape.channels, choices=range(16, 193, 16))
    add("--bottleneck", type=int, default=shape.bottleneck, choices=range(0, 129, 16))
    add("--rate", type=float, help="times the learning rates: 1, or 0.3 for a trained network")
    add(
        "--sparsity",
        type=float,
        default=sparsity,
        help="how much it pays for zeros, which are fast",
    )
    add("--batch", type=int, default=batch, help="points of the board in a step")
    add("--threads", type=int, default=len(os.sched_getaffinity(0)), help="cores to use")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="PyTorch's")
    return parser


@dataclass(frozen=True)
class Plan:
    points_a_round: int
    """Of the board, over all the examples drawn."""
    slowing: float
    """The last part of the run, over which the learning rate falls to nothing."""
    loss_weights: dict[str, float]


class Run:
    def __init__(
        self, game: str, encoding: Encoding, options: argparse.Namespace, plan: Plan
    ) -> None:
        torch.set_num_threads(options.threads)
        torch.set_flush_denormal(True)
        self.device = torch.device(options.device)
        self.backend = fastest_backend(self.device)
        print(f"{options.threads} thread(s), {self.backend.name} on {self.device}", flush=True)
        torch.manual_seed(0)
        self.folder: Path = options.folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.weights = self.folder / f"{game}.net"
        self.checkpoint = self.folder / "checkpoint.pt"
        self.rounds: int = options.rounds
        self.batch_points: int = options.batch
        # At the full rate, a trained network forgets more than a short run teaches it.
        self.rate: float = options.rate or (0.3 if options.start or options.grow else 1)
        self.steps = math.ceil(plan.points_a_round / self.batch_points)
        self.slowing = plan.slowing
        self.last_loss = math.inf
        shape = Shape(options.blocks, options.channels, options.bottleneck)
        student = read_student(options.start) if options.start else new_student(encoding, shape)
        if options.grow:
            inherit(student, read_student(options.grow))
        student.backend = self.backend
        self.trainer = Trainer(student, plan.loss_weights, options.sparsity, self.device)
        if self.checkpoint.exists():
            self.trainer.load(self.checkpoint)
        elif options.start or options.grow:
            student.save(self.weights, OUTPUTS)

    def rounds_left(self) -> Iterator[int]:
        for number in range(self.trainer.steps // self.steps, self.rounds):
            started = time.monotonic()
            yield number
            seconds = time.monotonic() - started
            print(f"Round {number + 1} of {self.rounds}: {seconds:.0f} seconds", flush=True)

    def train(self, examples: Examples) -> None:
        trainer = self.trainer
        torch.manual_seed(trainer.steps)
        loss = 0.0
        for _ in range(self.steps):
            left = 1 - trainer.steps / (self.rounds * self.steps)
            pace = self.rate * min(1, left / self.slowing)
            loss += trainer.step(examples, self.batch_points, pace) / self.steps
        if loss > DIVERGED * self.last_loss:
            raise SystemExit(
                f"The loss rose from {self.last_loss:.2f} to {loss:.2f}, so this round was not"
                " saved. Go on with a lower --rate."
            )
        self.last_loss = loss
        trainer.average.save(self.weights, OUTPUTS)
        trainer.save(self.checkpoint)
        print("  above zero:", *(f"{share:.0%}" for share in trainer.sparsity.shares.values()))

    def report(self, title: str, examples: Examples, board: Board) -> None:
        width, height = board
        figures = self.trainer.check(examples, board, CHECKED_POINTS // (width * height))
        line = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
        print(f"  {title} {width}x{height}: {line}", flush=True)
