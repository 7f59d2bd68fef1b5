"""How far a network's answers are from the labels."""

import torch
from torch import Tensor
from torch.nn import functional

from training.examples import BITS_A_CELL, ILLEGAL_BELOW, Batch
from training.graph import Network

SOFT_TEMPERATURE = 3
"""A second, flatter policy makes the network learn the order of the moves that are not best."""
PIECE_BITS = 0b110
"""The planes of the two sides' pieces, whose fate counts double."""


def measure(
    network: Network, batch: Batch, pressures: dict[int, Tensor] | None = None
) -> dict[str, Tensor]:
    """Five losses, each 0 for a perfect copy, and three figures for people.

    `policy` and `ownership` have a value for each example.
    """
    values = network(batch.masks, batch.facts, batch.zones, pressures=pressures)
    illegal = batch.logits < ILLEGAL_BELOW
    logits, soft = (
        torch.cat([maps(values[points]).flatten(1), values[passing].flatten(1)], 1).masked_fill(
            illegal, -1e4
        )
        for points, passing in [("policy", "pass"), ("softPolicy", "softPass")]
    )
    win, loss = values["outcome"].flatten(1).unbind(1)
    ownership = binary_divergence(2 * maps(values["ownership"]), batch.ownership)
    pieces = torch.stack(
        [batch.masks >> BITS_A_CELL * kind & PIECE_BITS for kind in range(ownership.shape[1])], 1
    )
    lead_error = values["lead"].flatten() - batch.lead
    lead_unit = batch.masks[0].numel() ** 0.5 / 3
    # In a lopsided game the teacher's lead strays far from its own ownership.
    trust = 1 / (1 + (batch.lead / (4 * lead_unit)) ** 2)
    return {
        "policy": divergence(logits, batch.logits),
        "soft": divergence(soft, batch.logits / SOFT_TEMPERATURE),
        "value": binary_divergence(win - loss, batch.value).mean(),
        "ownership": (ownership * (1 + (pieces > 0))).mean((1, 2, 3)),
        "lead": (
            trust * functional.smooth_l1_loss(lead_error / lead_unit, 0 * trust, reduction="none")
        ).mean(),
        "same move": (logits.argmax(1) == batch.logits.argmax(1)).float().mean(),
        "win rate error": ((win - loss).sigmoid() - (batch.value + 1) / 2).abs().mean(),
        "lead error": (trust * lead_error.abs()).sum() / trust.sum(),
    }


def maps(value: Tensor) -> Tensor:
    return value.permute(0, 3, 1, 2)


def total(losses: dict[str, Tensor], weights: dict[str, float]) -> Tensor:
    return torch.stack([weight * losses[name].mean() for name, weight in weights.items()]).sum()


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.kl_div(logits.log_softmax(1), wanted.softmax(1), reduction="none").sum(1)


def binary_divergence(logit: Tensor, wanted: Tensor) -> Tensor:
    """`wanted` is from -1 to 1."""
    chance = (wanted + 1) / 2
    entropy = torch.special.entr(chance) + torch.special.entr(1 - chance)
    divergences: Tensor = (
        functional.binary_cross_entropy_with_logits(logit, chance, reduction="none") - entropy
    )
    return divergences
