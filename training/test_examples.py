import tempfile
import unittest
from pathlib import Path

import torch

from training.course import OUTPUTS
from training.examples import Examples, Sight
from training.student import new_student

BLOCKS = ((1, 1), (2, 3), (3, 2))
SIGHT = Sight(3, (1.0,), moves=BLOCKS)
SIDE = 5


class Turning(unittest.TestCase):
    def test_a_move_stays_on_the_squares_that_its_block_covers(self) -> None:
        row = torch.zeros(1, sum(SIGHT.parts((SIDE, SIDE))))
        bits, _, logits, *_ = row.split(SIGHT.parts((SIDE, SIDE)), 1)
        bits.view(SIDE, SIDE)[0:3, 1:3] = 1
        logits.view(-1, SIDE, SIDE)[1, 0, 1] = 1
        examples = Examples(SIGHT)
        examples.rows[SIDE, SIDE] = row
        seen = set()
        for symmetry in range(8):
            batch = examples.batch((SIDE, SIDE), torch.tensor([0]), symmetry)
            [[kind, y, x]] = batch.logits[0, :-1].view(-1, SIDE, SIDE).nonzero().tolist()
            across, down = BLOCKS[kind]
            self.assertEqual(batch.masks[0, y : y + down, x : x + across].sum(), 6)
            seen.add((kind, y, x))
        self.assertEqual(len(seen), 8)


class Files(unittest.TestCase):
    def test_a_saved_network_loads_with_the_same_answers_and_only_in_its_own_shape(self) -> None:
        saved, loaded = (new_student(SIGHT, 3, 16) for _ in range(2))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "a.net")
            saved.save(path, OUTPUTS)
            loaded.load(path, OUTPUTS)
            with self.assertRaisesRegex(SystemExit, "another shape"):
                new_student(SIGHT, 3, 32).load(path, OUTPUTS)
        inputs = torch.randint(8, (2, SIDE, SIDE), dtype=torch.int32), torch.ones(2, 1)
        for name in OUTPUTS:
            torch.testing.assert_close(
                loaded(*inputs)[name], saved(*inputs)[name], atol=0.01, rtol=0.01
            )
