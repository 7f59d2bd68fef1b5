"""Three ways to compute a network's heavy layers, and the choice of the fastest on this machine.

Maps are (batch, rows, columns, channels), and weights (out channels, rows, columns, in channels).
"""

import time
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import torch
from torch import Tensor
from torch.nn import functional

from training import fast

SMALLEST_ROUNDED = 32
"""Layers with fewer output channels are the network's answers, which keep their precision."""


@dataclass
class Rectified:
    """A rectifier's output, worked out only if a layer needs it: fast.c reads its input instead."""

    backend: "Backend"
    value: Tensor
    scale: Tensor
    bias: Tensor

    @cached_property
    def output(self) -> Tensor:
        return self.backend.rectify(self.value, self.scale, self.bias)


type Source = Tensor | Rectified


def tensor_of(source: Source) -> Tensor:
    return source.output if isinstance(source, Rectified) else source


class Backend(Protocol):
    @property
    def name(self) -> str: ...

    def convolve(
        self, source: Source, weights: Tensor, addend: Tensor | None, pressure: Tensor | None
    ) -> Tensor: ...

    def rectify(self, value: Tensor, scale: Tensor, bias: Tensor) -> Tensor: ...


@dataclass(frozen=True)
class PyTorchBackend:
    name: str
    precision: torch.dtype

    def convolve(
        self, source: Source, weights: Tensor, addend: Tensor | None, pressure: Tensor | None
    ) -> Tensor:
        value = tensor_of(source)
        if pressure is not None:
            push = (pressure[0] + pressure[1] * value.detach()).relu()
            value.register_hook(lambda gradient: gradient + push.to(gradient.dtype))
        is_heavy = value.shape[1] > 1 and len(weights) >= SMALLEST_ROUNDED
        precision = self.precision if is_heavy else torch.float32
        value, weights = value.to(precision), weights.to(precision)
        size = weights.shape[1]
        if size == 1:
            value = functional.linear(value, weights.flatten(1))
        else:
            value, weights = value.permute(0, 3, 1, 2), weights.permute(0, 3, 1, 2)
            value = functional.conv2d(value, weights, padding=size // 2).permute(0, 2, 3, 1)
        return value if addend is None else value + addend.to(precision)

    def rectify(self, value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        # With these statistics batch_norm only scales and shifts, in one pass each way.
        mean, variance = torch.zeros_like(scale), torch.ones_like(scale)
        value = functional.batch_norm(
            value.permute(0, 3, 1, 2), mean, variance, scale, bias, eps=1e-12
        )
        return value.relu_().permute(0, 2, 3, 1)


FLOAT32 = PyTorchBackend("PyTorch in float32", torch.float32)
BFLOAT16 = PyTorchBackend("PyTorch in bfloat16", torch.bfloat16)


class WinogradBackend:
    name = "fast.c"

    def convolve(
        self, source: Source, weights: Tensor, addend: Tensor | None, pressure: Tensor | None
    ) -> Tensor:
        if (
            not isinstance(source, Rectified)
            or source.value.shape[1] == 1
            or weights.shape[1] > 3
            or len(weights) % fast.LANES
        ):
            return FLOAT32.convolve(source, weights, addend, pressure)
        value, scale, bias = source.value, source.scale, source.bias
        return fast.convolve(value, scale, bias, weights.flatten(1, 2), addend, pressure)

    def rectify(self, value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        return (FLOAT32 if len(scale) % fast.LANES else fast).rectify(value, scale, bias)


def fastest_backend(device: torch.device) -> Backend:
    """Which one wins depends on the processor and the threads."""
    if device.type == "cuda":
        return BFLOAT16
    backends: list[Backend] = [WinogradBackend(), FLOAT32, BFLOAT16]
    return min(backends, key=seconds_a_layer)


def seconds_a_layer(backend: Backend) -> float:
    channels = 64
    value = torch.ones(16, 19, 19, channels, requires_grad=True)
    weights = torch.zeros(channels, 3, 3, channels, requires_grad=True)
    scale = torch.ones(channels, requires_grad=True)

    def once() -> float:
        started = time.perf_counter()
        output = value
        for _ in range(3):
            output = backend.convolve(Rectified(backend, output, scale, scale), weights, None, None)
        torch.autograd.backward(output.sum())
        return time.perf_counter() - started

    return min(once() for _ in range(5))
