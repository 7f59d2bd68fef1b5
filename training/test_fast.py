import platform
import unittest
from collections.abc import Callable
from unittest import mock

import torch
from torch import Tensor
from torch.nn import functional

from training import fast

WITHOUT_BFLOAT16 = ["-mno-avx512bf16"] if platform.machine() == "x86_64" else []


def plain_convolve(
    value: Tensor, scale: Tensor, bias: Tensor, weights: Tensor, addend: Tensor
) -> Tensor:
    size = round(weights.shape[1] ** 0.5)
    kernel = weights.unflatten(1, (size, size)).permute(0, 3, 1, 2)
    value = plain_rectify(value, scale, bias).permute(0, 3, 1, 2)
    return functional.conv2d(value, kernel, padding=size // 2).permute(0, 2, 3, 1) + addend


def plain_rectify(value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    return (value * scale + bias).relu()


class FastLayers(unittest.TestCase):
    def assert_same(
        self,
        ours: Callable[..., Tensor],
        plain: Callable[..., Tensor],
        shapes: list[tuple[int, ...]],
        error: float,
    ) -> None:
        torch.manual_seed(1)
        inputs = [torch.randn(shape, requires_grad=True) for shape in shapes]
        gradient = torch.randn_like(plain(*inputs))
        got, wanted = (
            (output, *torch.autograd.grad(output, inputs, gradient))
            for output in (ours(*inputs), plain(*inputs))
        )
        for one, other in zip(got, wanted, strict=True):
            self.assertLess((one - other).norm().item(), error * other.norm().item())

    def assert_convolutions_match(self, error: float) -> None:
        for threads, batch, rows, columns, ins, taps, outs in [
            (1, 5, 9, 9, 48, 9, 48),
            (2, 3, 19, 19, 18, 9, 64),
            (1, 1, 2, 14, 8, 9, 16),
            (2, 3, 7, 5, 64, 1, 16),
        ]:
            torch.set_num_threads(threads)
            for addend in [(batch, 1, 1, outs), (batch, rows, columns, outs)]:
                shapes = [(batch, rows, columns, ins), (ins,), (ins,), (outs, taps, ins), addend]
                with self.subTest(shapes=shapes):
                    self.assert_same(fast.convolve, plain_convolve, shapes, error)

    def test_convolution_and_its_gradients_match_pytorch_in_floats(self) -> None:
        with mock.patch.object(fast, "FLAGS", fast.FLAGS + WITHOUT_BFLOAT16):
            self.assert_convolutions_match(1e-5)

    def test_convolution_as_this_processor_rounds_it_is_close(self) -> None:
        self.assert_convolutions_match(0.03)

    def test_rectifier_and_its_gradients_match_pytorch(self) -> None:
        self.assert_same(fast.rectify, plain_rectify, [(3, 5, 7, 48), (48,), (48,)], 1e-5)
