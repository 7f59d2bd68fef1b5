"""Makes labelled Go positions. play.ts holds many games at once, and networks here answer them."""

import json
import random
import struct
import subprocess
from pathlib import Path

import torch
from torch import Tensor

from training.backends import Backend
from training.examples import ILLEGAL_BELOW, Board, Encoding
from training.graph import Network, read_graph
from training.scripts import finish_script, run_scripts, start_script

FACTS = 19
KOMI_FACT = 5
KOMI_UNIT = 20.0
KOMI_PARITY_FACT = 18
ENCODING = Encoding(
    18,
    tuple(KOMI_UNIT if fact == KOMI_FACT else 0.0 for fact in range(FACTS)),
    komi_facts=(KOMI_FACT, KOMI_PARITY_FACT),
    has_zones=True,
)
EARLIER_LADDERS = 0b11 << 15
"""Planes that only the teacher is shown, since they cost too much in play."""

GAMES = {
    ("whole", 19, 19): 52,
    ("whole", 13, 13): 24,
    ("whole", 9, 9): 200,
    ("whole", 7, 7): 30,
    ("whole", 5, 5): 40,
    ("whole", 14, 8): 8,
    ("fight", 9, 9): 200,
    ("fight", 13, 13): 24,
    ("fight", 19, 19): 10,
}
"""In one lot, which has about 2.3 million points, most of them on 19×19."""
LARGEST_SHIFT = 0.08
"""Of ownership's logits. In a lopsided game it is the lead that cannot be trusted."""
BATCH_POINTS = {"cpu": 10_000, "cuda": 1_000_000}


class Labeller:
    def __init__(
        self, teacher: Path, player: Path, backend: Backend, device: torch.device, threads: int
    ) -> None:
        [graph] = run_scripts(Path(__file__).with_name("write-graph.ts"), [[teacher.resolve()]])
        self.teacher = Network(**json.loads(graph)).to(device)
        self.player = Network(**read_graph(player)).to(device)
        self.teacher.backend = self.player.backend = backend
        self.device = device
        self.threads = threads

    def make(self, folder: Path, lots: int) -> None:
        """Writes new examples into `folder`, which appears only when it is whole."""
        part = folder.with_suffix(".part")
        for (kind, width, height), games in GAMES.items():
            rows = self.play(kind, (width, height), games * lots)
            (part / kind).mkdir(parents=True, exist_ok=True)
            rows.numpy().tofile(part / kind / f"{width}x{height}.f32")
        part.rename(folder)

    def play(self, kind: str, board: Board, games: int) -> Tensor:
        path, each = Path(__file__).with_name("play.ts"), -(-games // self.threads)
        scripts = [
            start_script(path, [kind, *board, each, random.getrandbits(31)])
            for _ in range(self.threads)
        ]
        labelled = []
        while True:
            asked = [receive(script, sum(ENCODING.parts(board))) for script in scripts]
            rows = torch.cat(asked)
            if len(rows) == 0:
                break
            labelled.append(self.answer(rows, board))
            for script, answers in zip(scripts, rows.split([*map(len, asked)]), strict=True):
                send(script, answers)
        for script in scripts:
            finish_script(script)
        return torch.cat(labelled)

    def answer(self, rows: Tensor, board: Board) -> Tensor:
        """Fills in the rows as play.ts wants them, and returns those that the teacher labelled."""
        parts = ENCODING.parts(board)
        _, ownership, _, scalars, _, _ = rows.split(parts, 1)
        is_labelled = scalars[:, 1] > 0
        labelled = rows[is_labelled]
        for network, asked in [(self.player, rows), (self.teacher, labelled)]:
            size = BATCH_POINTS[self.device.type] // (board[0] * board[1])
            for first in range(0, len(asked), size):
                self.evaluate(asked[first : first + size], board, network)
        errors = (ownership[is_labelled] - labelled.split(parts, 1)[1]).square().sum(1)
        rows[is_labelled] = labelled
        scalars[:, 1] = 0
        scalars[is_labelled, 1] = errors
        return labelled

    @torch.no_grad()
    def evaluate(self, rows: Tensor, board: Board, network: Network) -> None:
        """Fills in the rows, and leaves only the planes that our network is shown."""
        bits, ownership, logits, scalars, facts, zones = rows.split(ENCODING.parts(board), 1)
        ours = bits.int() & ~EARLIER_LADDERS
        masks = (bits.int() if network is self.teacher else ours).view(-1, *board[::-1])
        values = network(*(given.to(self.device) for given in (masks, facts, zones)))
        policy, passing, outcome, lead, owned = (
            values[name].flatten(1).cpu()
            for name in ("policy", "pass", "outcome", "lead", "ownership")
        )
        bits.copy_(ours)
        ownership.copy_(adding_up_to(lead - KOMI_UNIT * facts[:, KOMI_FACT, None], owned).tanh())
        logits.copy_(logits.where(logits < ILLEGAL_BELOW, policy))
        value = ((outcome[:, :1] - outcome[:, 1:2]) / 2).tanh()
        scalars.copy_(torch.cat([passing, value, lead], 1))


def adding_up_to(totals: Tensor, logits: Tensor) -> Tensor:
    """Shifts each row of ownership's logits, by one Newton step, so that it adds up to its total.

    Our network's lead is the sum of its ownership. The teacher's sum misses its own lead by three
    points on 19×19, and ours would learn that too.
    """
    owned = logits.tanh()
    shift = (totals - owned.sum(1, keepdim=True)) / (1 - owned.square()).sum(1, keepdim=True)
    return logits + shift.nan_to_num().clamp(-LARGEST_SHIFT, LARGEST_SHIFT)


def receive(script: subprocess.Popen[bytes], row_length: int) -> Tensor:
    """The positions of the script's games that are not over. Nothing, once it has ended."""
    assert script.stdout
    header = script.stdout.read(4)
    rows = torch.empty(struct.unpack("<I", header)[0] if header else 0, row_length)
    if len(rows):
        script.stdout.readinto(rows.numpy())  # type: ignore[attr-defined]
    return rows


def send(script: subprocess.Popen[bytes], rows: Tensor) -> None:
    assert script.stdin
    if len(rows):
        script.stdin.write(rows.numpy().tobytes())
        script.stdin.flush()
