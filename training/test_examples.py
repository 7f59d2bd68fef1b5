import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

import torch

from training.examples import Encoding, Examples
from training.graph import sum_zones
from training.growing import inherit
from training.rounds import OUTPUTS
from training.student import Shape, new_student, read_student

BLOCKS = ((1, 1), (2, 3), (3, 2))
ENCODING = Encoding(3, (1.0, 0.0), moves=BLOCKS, komi_facts=(0,))
ZONED = replace(ENCODING, has_zones=True)
SIDE = 5


class Turning(unittest.TestCase):
    def test_a_move_stays_on_the_squares_that_its_block_covers(self) -> None:
        row = torch.zeros(1, sum(ENCODING.parts((SIDE, SIDE))))
        bits, _, logits, *_ = row.split(ENCODING.parts((SIDE, SIDE)), 1)
        bits.view(SIDE, SIDE)[0:3, 1:3] = 1
        logits.view(-1, SIDE, SIDE)[1, 0, 1] = 1
        examples = Examples(ENCODING)
        examples.rows[SIDE, SIDE] = row
        seen = set()
        for symmetry in range(8):
            batch = examples.batch((SIDE, SIDE), torch.tensor([0]), symmetry)
            [[kind, y, x]] = batch.logits[0, :-1].view(-1, SIDE, SIDE).nonzero().tolist()
            across, down = BLOCKS[kind]
            self.assertEqual(batch.masks[0, y : y + down, x : x + across].sum(), 6)
            seen.add((kind, y, x))
        self.assertEqual(len(seen), 8)

    def test_zones_turn_with_the_board(self) -> None:
        row = torch.zeros(1, sum(ZONED.parts((SIDE, SIDE))))
        bits, *_, zones = row.split(ZONED.parts((SIDE, SIDE)), 1)
        bits[:] = zones[:] = torch.arange(SIDE**2)
        examples = Examples(ZONED)
        examples.rows[SIDE, SIDE] = row
        for symmetry in range(8):
            batch = examples.batch((SIDE, SIDE), torch.tensor([0]), symmetry)
            self.assertEqual(batch.zones.tolist(), batch.masks.tolist())


class Zones(unittest.TestCase):
    def test_a_point_gets_the_sum_of_its_own_zone_on_its_own_board(self) -> None:
        value = torch.tensor([[0.1, 0.2, 0.4], [-0.1, 0.3, 0.5]]).view(2, 1, 3, 1)
        got = sum_zones(value, torch.tensor([[[0, 1, 0]], [[1, 1, 0]]])).flatten()
        torch.testing.assert_close(got, torch.tensor([0.5, 0.2, 0.5, 0.2, 0.2, 0.5]).tanh())


class Drawing(unittest.TestCase):
    def test_a_surprising_example_is_drawn_more_often_than_an_easy_one(self) -> None:
        torch.manual_seed(0)
        examples, board = Examples(ENCODING), (SIDE, SIDE)
        examples.rows[board] = torch.zeros(1000, sum(ENCODING.parts(board)))
        examples.surprises[board] = torch.tensor([0.0, 3.0]).repeat(500)
        _, chosen = examples.draw(400 * SIDE**2)
        self.assertGreater((chosen % 2).float().mean().item(), 0.75)

    def test_sliding_forgets_the_oldest_folder_and_keeps_the_rest_in_order(self) -> None:
        examples, board = Examples(ENCODING), (SIDE, SIDE)
        with tempfile.TemporaryDirectory() as parent:
            folders = [Path(parent, str(number)) for number in (1, 2, 3)]
            for number, folder in enumerate(folders, 1):
                folder.mkdir()
                rows = torch.full([number, sum(ENCODING.parts(board))], float(number))
                rows.numpy().tofile(folder / f"{SIDE}x{SIDE}.f32")
            examples.slide_to(folders[:2])
            examples.surprises[board] = torch.tensor([0.0, 5.0, 6.0])
            examples.slide_to(folders[1:])
        self.assertEqual(examples.rows[board][:, 0].tolist(), [2, 2, 3, 3, 3])
        self.assertEqual(examples.surprises[board].tolist(), [5, 6, 2, 2, 2])


class Students(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(0)
        self.masks = torch.randint(8, (2, SIDE, SIDE), dtype=torch.int32)
        self.zones = torch.randint(6, self.masks.shape)

    def test_a_saved_network_is_read_back_in_its_own_shape_with_the_same_answers(self) -> None:
        for shape in [Shape(3, 16), Shape(2, 32, bottleneck=16)]:
            saved = new_student(ZONED, shape)
            with tempfile.TemporaryDirectory() as folder:
                saved.save(Path(folder, "a.net"), OUTPUTS)
                loaded = read_student(Path(folder, "a.net"))
            got, wanted = (
                network(self.masks, torch.ones(2, 2), self.zones) for network in (loaded, saved)
            )
            for name in [*OUTPUTS, "softPolicy", "softPass"]:
                torch.testing.assert_close(got[name], wanted[name], atol=0.01, rtol=0.01)

    def test_the_lead_follows_the_komi_point_for_point_whatever_is_learned(self) -> None:
        student = new_student(ZONED, Shape(3, 16))
        for tensor in student.parameters():
            if tensor.requires_grad:
                tensor.data += torch.randn_like(tensor) / 10
        low, high = (
            student(self.masks, torch.tensor([[komi, 1.0]] * 2), self.zones) for komi in (0, 100)
        )
        torch.testing.assert_close(high["lead"], low["lead"] + 100)
        self.assertFalse(torch.equal(high["outcome"], low["outcome"]))

    def test_a_grown_network_begins_with_the_answers_of_the_smaller_one(self) -> None:
        for encoding in (ENCODING, ZONED):
            small, large = new_student(encoding, Shape(3, 16)), new_student(ZONED, Shape(6, 32))
            inherit(large, small)
            got, wanted = (
                network(self.masks, torch.ones(2, 2), self.zones) for network in (large, small)
            )
            for name in OUTPUTS:
                torch.testing.assert_close(got[name], wanted[name], atol=1e-4, rtol=1e-4)
