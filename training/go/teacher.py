"""Labels played positions with a KataGo network, many at a time."""

import json
import tempfile
from pathlib import Path

import torch

from training.course import run_script
from training.examples import ILLEGAL_BELOW, Sight, read_rows
from training.graph import Network

FACTS = 19
KOMI_FACT = 5
SIGHT = Sight(18, tuple(20.0 if fact == KOMI_FACT else 0.0 for fact in range(FACTS)))
EARLIER_LADDERS = 0b11 << 15
"""Planes that only the teacher is shown, since they cost too much in play."""
BATCH_POINTS = 10_000


class Teacher:
    def __init__(self, path: Path) -> None:
        self.path = path
        with tempfile.TemporaryDirectory() as folder:
            graph = Path(folder, "graph.json")
            run_script(Path(__file__).with_name("write-graph.ts"), path, graph)
            self.network = Network(**json.loads(graph.read_text()))

    @torch.no_grad()
    def label(self, folder: Path) -> None:
        for path in folder.glob("*.f32"):
            (width, height), rows = read_rows(path, SIGHT)
            for batch in rows.split(BATCH_POINTS // (width * height)):
                bits, ownership, logits, scalars, facts = batch.split(
                    SIGHT.parts((width, height)), 1
                )
                values = self.network(bits.int().view(-1, height, width), facts)
                win, loss = values["outcome"].flatten(1)[:, :2].unbind(1)
                answers = [values["pass"], ((win - loss) / 2).tanh(), values["lead"]]
                bits.copy_(bits.int() & ~EARLIER_LADDERS)
                ownership.copy_(values["ownership"].flatten(1).tanh())
                logits.copy_(logits.where(logits < ILLEGAL_BELOW, values["policy"].flatten(1)))
                scalars.copy_(torch.stack([answer.flatten() for answer in answers], 1))
            rows.numpy().tofile(path)
