import tempfile
import unittest
from pathlib import Path
from unittest import mock

import torch

from training.backends import FLOAT32, WinogradBackend
from training.examples import Batch, Encoding, Examples
from training.graph import Network
from training.rounds import Plan, Run, new_parser
from training.student import Shape, new_student
from training.trainer import Trainer

SIDE = 5
BOARDS = 40


class Rectifiers(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(1)
        self.student = new_student(Encoding(3, (1.0, 0.0)), Shape(2, 16))
        self.trainer = Trainer(self.student, {}, 1, torch.device("cpu"))
        masks = torch.randint(8, (BOARDS, SIDE, SIDE), dtype=torch.int32)
        self.batch = Batch(masks, torch.ones(BOARDS, 2), *[torch.empty(0)] * 5)

    def press(self, student: Network) -> torch.Tensor:
        """The gradient of the sparsity alone."""
        pressures = self.trainer.sparsity.pressures(BOARDS * SIDE**2)
        values = student(self.batch.masks, self.batch.facts, self.batch.zones, pressures=pressures)
        student.zero_grad()
        (0 * values["policy"]).sum().backward()
        return torch.cat([it.grad.flatten() for it in student.parameters() if it.grad is not None])

    def test_pressure_makes_layers_sparse_and_the_saved_network_says_so(self) -> None:
        def marked() -> int:
            self.trainer.inspect_rectifiers(self.batch)
            return sum(layer.get("isSparse", False) for layer in self.trainer.average.layers)

        self.assertEqual(marked(), 0)
        descent = torch.optim.SGD(self.student.parameters(), 2)
        for _ in range(60):
            self.press(self.student)
            descent.step()
            marked()
        self.assertEqual(marked(), 4)

    def test_both_kinds_of_backend_press_alike(self) -> None:
        self.trainer.inspect_rectifiers(self.batch)
        self.student.backend = FLOAT32
        wanted = self.press(self.student)
        self.student.backend = WinogradBackend()
        self.assertLess((self.press(self.student) - wanted).norm(), 0.05 * wanted.norm())


class Rounds(unittest.TestCase):
    def test_a_round_that_diverges_leaves_the_last_one_saved(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        parser = new_parser("go", rounds=3, shape=Shape(1, 16), batch=1, sparsity=0)
        options = parser.parse_args([str(folder), "--threads", "1"])
        encoding = Encoding(3, (1.0, 0.0))
        run = Run("go", encoding, options, Plan(1, 1, {}))
        with mock.patch.object(run.trainer, "step", side_effect=[1.0, 1.2, 5.0]):
            run.train(Examples(encoding))
            run.weights.unlink()
            run.train(Examples(encoding))
            run.weights.unlink()
            with self.assertRaisesRegex(SystemExit, "rose from 1.20 to 5.00"):
                run.train(Examples(encoding))
        self.assertFalse(run.weights.exists())
