"""Labelled positions on disk: a folder for each round, and in it a file for each board.

A file is named like 9x9.f32 and holds rows of 32-bit floats, as the player to move sees them: a map
of the planes' bits for each kind of cell, a map of ownership for each, and a map of logits for each
kind of move; then the logit of passing, the value from -1 to 1 and the lead in points; then the
facts; then, in a game that has zones, a map of their numbers. training/example.ts and
training/go/play.ts write them.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

import numpy
import torch
from torch import Tensor

SCALARS = 3
BITS_A_CELL = 16
ILLEGAL_BELOW = -100
UNSEEN_SURPRISE = 2.0
SURPRISE_FLOOR = 0.7
"""Added to every example's surprise, so that easy ones are still drawn."""
CANDIDATES_A_DRAW = 8

type Board = tuple[int, int]
type Spans = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Encoding:
    """What a network sees of a game, as in src/engine/net/encoder.ts."""

    planes: int
    points_for_facts: tuple[float, ...]
    """What a unit of each fact adds to the lead."""
    cells: Spans = ((1, 1),)
    moves: Spans = ((1, 1),)
    komi_facts: tuple[int, ...] = ()
    """Those that change with the komi."""
    has_zones: bool = False

    def parts(self, board: Board) -> list[int]:
        area = board[0] * board[1]
        cells, moves = area * len(self.cells), area * len(self.moves)
        return [cells, cells, moves, SCALARS, len(self.points_for_facts), area * self.has_zones]


@dataclass
class Batch:
    masks: Tensor
    facts: Tensor
    zones: Tensor
    """Shaped like `masks`, or empty."""
    ownership: Tensor
    """(batch, kinds of cell, rows, columns)"""
    logits: Tensor
    """Each map's, then the pass's. Far below -100 for an illegal move."""
    value: Tensor
    lead: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device) for tensor in vars(self).values()))


def read_rows(path: Path, encoding: Encoding) -> tuple[Board, Tensor]:
    width, height = map(int, path.stem.split("x"))
    rows = torch.from_numpy(numpy.fromfile(path, "<f4"))
    return (width, height), rows.view(-1, sum(encoding.parts((width, height))))


@cache
def turned(spans: Spans, board: Board, symmetry: int) -> Tensor:
    """For each place in the turned maps, where it comes from. What is off the board stays so."""
    width, height = board
    maps = torch.arange(len(spans) * height * width).view(-1, height, width)
    axes = [axis for axis in (0, 1) if symmetry >> axis & 1]
    for places, (across, down) in zip(maps, spans, strict=True):
        on_board = places[: height - down + 1, : width - across + 1]
        on_board.copy_(on_board.flip(axes))
    if symmetry & 4:
        maps = maps[[spans.index((down, across)) for across, down in spans]].mT
    return maps.contiguous()


class Examples:
    """An example is drawn more often the further the network's last answer was from its label."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.rows: dict[Board, Tensor] = {}
        self.surprises: dict[Board, Tensor] = {}
        self.counts: dict[Path, Counter[Board]] = {}

    def load(self, *folders: Path) -> None:
        """Leaves out those that are loaded."""
        added: defaultdict[Board, list[Tensor]] = defaultdict(list)
        for folder in [each for each in folders if each not in self.counts]:
            self.counts[folder] = Counter()
            for path in sorted(folder.rglob("*.f32")):
                board, rows = read_rows(path, self.encoding)
                added[board].append(rows)
                self.counts[folder][board] += len(rows)
        for board, parts in added.items():
            unseen = torch.full([sum(map(len, parts))], UNSEEN_SURPRISE)
            self.rows[board] = torch.cat([self.rows.get(board, parts[0][:0]), *parts])
            self.surprises[board] = torch.cat([self.surprises.get(board, unseen[:0]), unseen])

    def slide_to(self, folders: list[Path]) -> None:
        """Forgets the folders loaded before the first of these, and loads the new ones."""
        for old in list(takewhile(lambda folder: folder not in folders, self.counts)):
            for board, count in self.counts.pop(old).items():
                self.rows[board] = self.rows[board][count:]
                self.surprises[board] = self.surprises[board][count:]
        self.load(*folders)

    def draw(self, points: int) -> tuple[Board, Tensor]:
        """The rows of about that many points of one board, which is chosen by its share of them."""
        shares = torch.tensor([float(rows.numel()) for rows in self.rows.values()])
        width, height = board = list(self.rows)[int(shares.multinomial(1))]
        count = points // (width * height)
        candidates = torch.randint(len(self.rows[board]), (CANDIDATES_A_DRAW * count,))
        odds = self.surprises[board][candidates] + SURPRISE_FLOOR
        return board, candidates[odds.multinomial(count)]

    def usual_batch(self, count: int) -> Batch:
        """Of the board that has the most points among the examples."""
        board = max(self.rows, key=lambda each: self.rows[each].numel())
        return self.batch(board, torch.randint(len(self.rows[board]), (count,)))

    def batch(self, board: Board, chosen: Tensor, symmetry: int = 0) -> Batch:
        encoding = self.encoding
        bits, ownership, logits, scalars, facts, zones = self.rows[board][chosen].split(
            encoding.parts(board), 1
        )
        cells, moves = (
            turned(spans, board, symmetry) for spans in (encoding.cells, encoding.moves)
        )
        shifts = BITS_A_CELL * torch.arange(len(encoding.cells), dtype=torch.int32)[:, None, None]
        masks = (bits[:, cells].int() << shifts).sum(1, dtype=torch.int32)
        logits = torch.cat([logits[:, moves].flatten(1), scalars[:, :1]], 1)
        if encoding.has_zones:
            zones = zones[:, cells[0]]
        return Batch(masks, facts, zones, ownership[:, cells], logits, scalars[:, 1], scalars[:, 2])
