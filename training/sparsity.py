"""Teaches the rectifiers before 3×3 convolutions to give zero at most points.

kernels/sparse.ts skips zeros, so a network's time in play follows the share of values above zero.
That share has no gradient. In its place, small values are pressed down and large ones left alone.
"""

import torch
from torch import Tensor

from training.graph import Network

SPARSE_BELOW = 0.28
"""With a smaller share above zero, skipping zeros is faster than Winograd's method."""
LEAST_LEVEL = 0.3
"""Of a layer's median. A quiet channel would otherwise get a gradient that drowns all others."""


class Sparsity:
    """`weight` is that of the share above zero in the loss."""

    def __init__(self, network: Network, weight: float) -> None:
        self.convolutions = convolutions_by_rectifier(network)
        self.weight = weight
        self.levels: dict[int, Tensor] = {}
        """For each convolution, the mean value above zero of each channel that it reads."""
        self.shares: dict[int, float] = {}

    def observe(self, index: int, inputs: Tensor) -> None:
        """Layer `index` is about to rectify `inputs`."""
        if convolution := self.convolutions.get(index):
            inputs = inputs.flatten(0, 2)
            counts = (inputs > 0).sum(0)
            levels = inputs.relu().sum(0) / counts.clamp(1)
            self.levels[convolution] = levels.clamp(LEAST_LEVEL * levels.median() + 1e-3)
            self.shares[convolution] = counts.sum().item() / inputs.numel()

    def pressures(self, points: int) -> dict[int, Tensor]:
        """By convolution and channel, the gradient of a value x is `max(0, first + second * x)`."""
        channels = sum(map(len, self.levels.values()))
        return {
            index: 2 * self.weight / (points * channels) * torch.stack([1 / level, -1 / level**2])
            for index, level in self.levels.items()
        }


def convolutions_by_rectifier(network: Network) -> dict[int, int]:
    """The index of each 3×3 convolution, by that of the layer whose output it reads."""
    writers: dict[str, int] = {}
    found = {}
    for index, layer in enumerate(network.layers):
        if layer.get("size") == 3 and layer["input"] in writers:
            found[writers[layer["input"]]] = index
        writers[layer["output"]] = index
    return found
