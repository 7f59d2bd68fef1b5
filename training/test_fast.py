import unittest
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from training import fast


def plain_convolve(value: Tensor, weights: Tensor, addend: Tensor) -> Tensor:
    kernel = weights.unflatten(1, (3, 3)).permute(0, 3, 1, 2)
    return (
        functional.conv2d(value.permute(0, 3, 1, 2), kernel, padding=1).permute(0, 2, 3, 1) + addend
    )


def plain_rectify(value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    return (value * scale + bias).relu()


class FastLayers(unittest.TestCase):
    def assert_same(
        self, ours: Callable[..., Tensor], plain: Callable[..., Tensor], *shapes: tuple[int, ...]
    ) -> None:
        torch.manual_seed(1)
        inputs = [torch.randn(shape, requires_grad=True) for shape in shapes]
        gradient = torch.randn_like(plain(*inputs))
        got, wanted = (
            (output, *torch.autograd.grad(output, inputs, gradient))
            for output in (ours(*inputs), plain(*inputs))
        )
        for one, other in zip(got, wanted, strict=True):
            self.assertLess((one - other).abs().max().item(), 1e-4 * other.abs().max().item())

    def test_convolution_and_its_gradients_match_pytorch(self) -> None:
        for batch, rows, columns, ins, outs in [
            (5, 9, 9, 48, 48),
            (2, 19, 19, 18, 32),
            (3, 2, 14, 8, 16),
        ]:
            for addend in [(batch, 1, 1, outs), (batch, rows, columns, outs)]:
                with self.subTest(rows=rows, addend=addend):
                    self.assert_same(
                        fast.convolve,
                        plain_convolve,
                        (batch, rows, columns, ins),
                        (outs, 9, ins),
                        addend,
                    )

    def test_rectifier_and_its_gradients_match_pytorch(self) -> None:
        self.assert_same(fast.rectify, plain_rectify, (3, 5, 7, 48), (48,), (48,))
