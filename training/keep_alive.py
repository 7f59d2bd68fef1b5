"""Keeps a network's rectifiers from dying.

Without normalisation, the quickest way to silence a new layer's noise is to push it below zero
everywhere. It then gets no gradient, and whole blocks cost their time for nothing ever after.
"""

import torch
from torch import Tensor

from training.examples import Batch
from training.graph import Network

LEAST_ACTIVE_SHARE = 0.04


@torch.no_grad()
def keep_alive(network: Network, batch: Batch) -> None:
    """Raises the bias of each channel of a map until it is above zero at enough of the points."""
    network(batch.masks, batch.facts, batch.zones, before_rectifier=lift)


def lift(value: Tensor, scale: Tensor, bias: Tensor) -> None:
    # A batch has too few boards to tell a vector's rare channel from a dead one.
    if value.shape[1] * value.shape[2] == 1:
        return
    inputs = value.flatten(0, 2) * scale + bias
    starved = (inputs > 0).float().mean(0) < LEAST_ACTIVE_SHARE
    if starved.any():
        bias[starved] -= inputs[:, starved].quantile(1 - LEAST_ACTIVE_SHARE, 0)
