"""Keeps a network's rectifiers from dying.

Without normalisation, the quickest way to silence a new layer's noise is to push it below zero
everywhere. It then gets no gradient, and whole blocks cost their time for nothing ever after.
"""

from torch import Tensor

LEAST_ACTIVE_SHARE = 0.02


def keep_alive(inputs: Tensor, bias: Tensor) -> None:
    """Raises each channel's `bias` until enough rows of `inputs`, which include it, are above 0."""
    starved = (inputs > 0).float().mean(0) < LEAST_ACTIVE_SHARE
    if starved.any():
        bias[starved] -= inputs[:, starved].quantile(1 - LEAST_ACTIVE_SHARE, 0)
