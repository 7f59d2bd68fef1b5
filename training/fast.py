"""Compiles fast.c for this processor and gives its layers to PyTorch.

Maps are (batch, rows, columns, channels).
"""

import ctypes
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
FLAGS = [
    "-O2",
    "-march=native",
    "-mtune=generic",
    "-ffp-contract=fast",
    "-fno-signed-zeros",
    "-fno-strict-aliasing",
    "-fopenmp",
]


def convolve(
    value: Tensor,
    scale: Tensor,
    bias: Tensor,
    weights: Tensor,
    addend: Tensor | None,
    pressure: Tensor | None = None,
) -> Tensor:
    """Rectifies `value` first. `weights` is (a multiple of 16 out channels, 1 or 9, ins)."""
    pressure = torch.zeros(2, len(scale)) if pressure is None else pressure
    if missing := -len(scale) % LANES:
        value, scale, bias, weights, pressure = (
            functional.pad(it, (0, missing)) for it in (value, scale, bias, weights, pressure)
        )
    addend = torch.zeros(1, 1, 1, len(weights)) if addend is None else addend.contiguous()
    output: Tensor = Convolve.apply(value.contiguous(), scale, bias, weights, addend, pressure)
    return output


def rectify(value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    output: Tensor = Rectify.apply(value.contiguous(), scale, bias)
    return output


class Convolve(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        value: Tensor,
        scale: Tensor,
        bias: Tensor,
        weights: Tensor,
        addend: Tensor,
        pressure: Tensor,
    ) -> Tensor:
        ctx.save_for_backward(value, scale, bias, weights)
        ctx.pressure = pressure
        output = torch.empty(*value.shape[:3], len(weights))
        call(
            "convolve",
            *convolution_arguments(value, scale, bias, weights),
            weights.permute(2, 1, 0).contiguous(),
            addend,
            output.numel() // addend.numel(),
            output,
        )
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        value, scale, _, weights = saved = ctx.saved_tensors
        of_value = torch.empty_like(value) if any(ctx.needs_input_grad[:3]) else None
        of_flipped, of_rectifier = torch.zeros(weights.shape), torch.zeros(2, len(scale))
        call(
            "convolve_backward",
            *convolution_arguments(*saved),
            weights.flip(1).contiguous(),
            gradient.contiguous(),
            ctx.pressure,
            of_value,
            of_flipped,
            of_rectifier,
        )
        of_addend = gradient if ctx.needs_input_grad[4] else None
        return of_value, *of_rectifier, of_flipped.flip(1), of_addend, None


def convolution_arguments(
    value: Tensor, scale: Tensor, bias: Tensor, weights: Tensor
) -> tuple[int | Tensor, ...]:
    size = 1 if weights.shape[1] == 1 else 3
    return torch.get_num_threads(), *value.shape, len(weights), size, value, scale, bias


class Rectify(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, value: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        ctx.save_for_backward(value, scale, bias)
        output = torch.empty_like(value)
        call("rectify", value.numel() // len(scale), len(scale), value, scale, bias, output)
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, ...]:
        value, scale, _ = saved = ctx.saved_tensors
        of_value, of_rectifier = torch.empty_like(value), torch.zeros(2, len(scale))
        shape = value.numel() // len(scale), len(scale)
        call("rectify_backward", *shape, *saved, gradient.contiguous(), of_value, of_rectifier)
        return of_value, *of_rectifier


def call(name: str, *arguments: int | Tensor | None) -> None:
    getattr(library(*FLAGS), name)(
        *(ctypes.c_void_p(it.data_ptr()) if isinstance(it, Tensor) else it for it in arguments)
    )


@cache
def library(*flags: str) -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".c")
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/fast.so"
        subprocess.run(
            [os.environ.get("CC", "cc"), *flags, "-shared", "-fPIC", source, "-o", built],
            check=True,
        )
        return ctypes.CDLL(built)
