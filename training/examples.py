"""Labelled positions on disk: a folder for each round, and in it a file for each board.

A file is named like 9x9.f32 and holds rows of 32-bit floats, as the player to move sees them: the
planes' bits, the ownership and the moves' logits at each point; then the logit of passing, the
value from -1 to 1 and the lead in points; then the facts.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy
import torch
from torch import Tensor

MAPS = 3
SCALARS = 3


@dataclass
class Batch:
    masks: Tensor
    facts: Tensor
    ownership: Tensor
    logits: Tensor
    """Each point's, then the pass's. Far below -100 for an illegal move."""
    value: Tensor
    lead: Tensor


class Examples:
    def __init__(self, facts: int) -> None:
        self.facts = facts
        self.rows: dict[tuple[int, int], Tensor] = {}

    def load(self, folder: Path) -> None:
        for path in sorted(folder.glob("*.f32")):
            width, height = map(int, path.stem.split("x"))
            rows = torch.from_numpy(numpy.fromfile(path, "<f4"))
            rows = rows.view(-1, MAPS * width * height + SCALARS + self.facts)
            self.rows[width, height] = torch.cat([self.rows.get((width, height), rows[:0]), rows])

    def sample(self, points: int) -> Batch:
        """About that many points of one board, chosen by its share of them, in one symmetry."""
        shares = torch.tensor([float(rows.numel()) for rows in self.rows.values()])
        width, height = board = list(self.rows)[int(shares.multinomial(1))]
        chosen = torch.randint(len(self.rows[board]), (points // (width * height),))
        return self.batch(board, chosen, symmetry=int(torch.randint(8, ())))

    def batch(self, board: tuple[int, int], chosen: Tensor, symmetry: int = 0) -> Batch:
        width, height = board
        maps, scalars, facts = self.rows[board][chosen].split(
            [MAPS * width * height, SCALARS, self.facts], 1
        )
        maps = maps.view(-1, MAPS, height, width).flip(
            [axis for axis in (2, 3) if symmetry >> (axis - 2) & 1]
        )
        masks, ownership, logits = (maps.mT if symmetry & 4 else maps).contiguous().unbind(1)
        logits = torch.cat([logits.flatten(1), scalars[:, :1]], 1)
        return Batch(masks.int(), facts, ownership, logits, scalars[:, 1], scalars[:, 2])
