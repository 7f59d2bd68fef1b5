"""Compiles fast.c for this processor and gives its layers to PyTorch.

Maps are (batch, rows, columns, channels).
"""

import ctypes
import math
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

LANES = 16
POINTS = [0, 1, -1, 2, -2, 0.5]


def convolve(value: Tensor, weights: Tensor, addend: Tensor | None) -> Tensor:
    """`weights` is (out channels, 9, in channels), and out channels are a multiple of 16."""
    if missing := -value.shape[-1] % LANES:
        value, weights = functional.pad(value, (0, missing)), functional.pad(weights, (0, missing))
    addend = torch.zeros(1) if addend is None else addend
    output: Tensor = Convolve.apply(value.contiguous(), weights, addend)
    return output


def rectify(value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    output: Tensor = Rectify.apply(value.contiguous(), scale, bias)
    return output


class Convolve(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, value: Tensor, weights: Tensor, addend: Tensor) -> Tensor:
        ctx.save_for_backward(value, weights)
        output = torch.empty(*value.shape[:3], len(weights)).copy_(addend)
        planes = weight_transform() @ weights.permute(1, 2, 0).flatten(1)
        call("convolve", *value.shape, len(weights), value, planes, output)
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, Tensor]:
        value, weights = ctx.saved_tensors
        planes = weight_transform() @ weights.permute(1, 0, 2).flatten(1)
        of_value = torch.zeros_like(value) if ctx.needs_input_grad[0] else None
        of_planes = torch.zeros_like(planes)
        call(
            "convolve_backward",
            *value.shape,
            len(weights),
            value,
            planes,
            gradient.contiguous(),
            of_value,
            of_planes,
        )
        of_weights = (weight_transform().T @ of_planes).view(9, -1, len(weights))
        return of_value, of_weights.permute(2, 0, 1), gradient


class Rectify(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        ctx.save_for_backward(value, scale, bias)
        output = torch.empty_like(value)
        call("rectify", value.numel() // len(scale), len(scale), value, scale, bias, output)
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, ...]:
        value, scale, bias = ctx.saved_tensors
        gradients = (torch.empty_like(value), torch.zeros_like(scale), torch.zeros_like(bias))
        points = value.numel() // len(scale)
        call(
            "rectify_backward",
            points,
            len(scale),
            value,
            scale,
            bias,
            gradient.contiguous(),
            *gradients,
        )
        return gradients


@cache
def weight_transform() -> Tensor:
    rows = [
        [
            point**power / math.prod(point - other for other in POINTS if other != point)
            for power in range(3)
        ]
        for point in POINTS
    ]
    along_one_axis = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(along_one_axis, along_one_axis)


def call(name: str, *arguments: int | Tensor | None) -> None:
    library()[name](
        *(ctypes.c_void_p(it.data_ptr()) if isinstance(it, Tensor) else it for it in arguments)
    )


@cache
def library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".c")
    flags = [
        "-O2",
        "-march=native",
        "-mtune=generic",
        "-ffp-contract=fast",
        "-ffinite-math-only",
        "-fno-signed-zeros",
    ]
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/fast.so"
        subprocess.run(
            [os.environ.get("CC", "cc"), *flags, "-shared", "-fPIC", source, "-o", built],
            check=True,
        )
        return ctypes.CDLL(built)
