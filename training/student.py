"""Lays out a residual network with fresh weights, as a list of layers. Knows no game."""

import torch

from training.examples import Sight
from training.graph import Layer, Network

POOLED_CHANNELS = 16
HEAD_CHANNELS = 32
HIDDEN_CHANNELS = 64


class Layout:
    """There is no normalisation, which is slow on a processor; Muon trains well without it."""

    def __init__(self, planes: int, facts: int) -> None:
        self.channels = {"planes": planes, "facts": facts}
        self.layers: list[Layer] = []

    def convolve(
        self,
        source: str,
        output: str,
        channels: int,
        *,
        size: int = 1,
        add: str | None = None,
        gain: float = 1.0,
    ) -> None:
        fan_in = size * size * self.channels[source]
        self.append(
            {
                "kind": "convolve",
                "input": source,
                "output": output,
                "size": size,
                "inChannels": self.channels[source],
                "outChannels": channels,
                "weights": torch.randn(fan_in, channels) * gain / fan_in**0.5,
            }
            | ({"add": add} if add else {}),
            channels,
        )

    def activate(self, source: str, output: str, curve: str = "relu", scale: float = 1.0) -> None:
        channels = self.channels[source]
        tensors = {"scale": torch.full([channels], scale), "bias": torch.zeros(channels)}
        self.append(
            {"kind": "activate", "input": source, "output": output, "curve": curve} | tensors,
            channels,
        )

    def pool(self, source: str, output: str, third: str) -> None:
        self.append(
            {"kind": "pool", "input": source, "output": output, "third": third},
            3 * self.channels[source],
        )

    def look_at_whole_board(self, source: str, channels: int) -> None:
        """Leaves a summary of the board in `pooled`, and `channels` made from it in `shift`."""
        self.convolve(source, "wide", POOLED_CHANNELS)
        self.activate("wide", "wide")
        self.pool("wide", "pooled", "maximum")
        self.convolve("pooled", "shift", channels, gain=0.3)

    def append(self, layer: Layer, channels: int) -> None:
        self.layers.append(layer)
        self.channels[layer["output"]] = channels


def new_student(sight: Sight, blocks: int, channels: int) -> Network:
    facts = len(sight.points_for_facts)
    layout = Layout(sight.planes, facts)
    layout.convolve("facts", "shift", channels, gain=0.5)
    layout.convolve("planes", "trunk", channels, size=3, add="shift", gain=2.0)
    for block in range(blocks):
        add_block(layout, channels, pooling=block >= 2 and block % 2 == 0, gain=blocks**-0.5)
    layout.activate("trunk", "tip")
    add_policy_head(layout, len(sight.moves))
    add_value_head(layout, sight)
    return Network(sight.planes, facts, layout.layers)


def add_block(layout: Layout, channels: int, *, pooling: bool, gain: float) -> None:
    layout.activate("trunk", "active")
    if pooling:
        layout.look_at_whole_board("active", channels)
    layout.convolve(
        "active", "middle", channels, size=3, add="shift" if pooling else None, gain=1.4
    )
    layout.activate("middle", "active")
    layout.convolve("active", "trunk", channels, size=3, add="trunk", gain=gain)


def add_policy_head(layout: Layout, kinds: int) -> None:
    layout.look_at_whole_board("tip", HEAD_CHANNELS)
    layout.convolve("tip", "middle", HEAD_CHANNELS, add="shift")
    layout.activate("middle", "active")
    layout.convolve("active", "policy", kinds, gain=0.3)
    layout.convolve("pooled", "pass", 1, gain=0.3)
    layout.convolve("active", "softPolicy", kinds, gain=0.3)
    layout.convolve("pooled", "softPass", 1, gain=0.3)


def add_value_head(layout: Layout, sight: Sight) -> None:
    layout.convolve("tip", "wide", HEAD_CHANNELS)
    layout.activate("wide", "wide")
    layout.convolve("wide", "ownership", len(sight.cells), gain=0.3)
    add_count(layout, sight)
    layout.pool("wide", "pooled", "quadratic")
    layout.convolve("facts", "shift", HIDDEN_CHANNELS, gain=0.3)
    layout.activate("count", "tens", "identity", scale=0.1)
    layout.convolve("tens", "shift", HIDDEN_CHANNELS, add="shift")
    layout.convolve("pooled", "hidden", HIDDEN_CHANNELS, add="shift")
    layout.activate("hidden", "hidden")
    layout.convolve("hidden", "outcome", 2, gain=0.3)
    layout.convolve("hidden", "lead", 1, add="count", gain=0.1)


def add_count(layout: Layout, sight: Sight) -> None:
    """Leaves the sum of the ownership and the komi in `count`: a lead that needs no learning."""
    layout.activate("ownership", "owned", "tanh")
    layout.pool("owned", "pooled", "quadratic")
    # The full gradient of the lead would drown that of each point's own label.
    layout.layers[-1]["gradientShare"] = 0.1
    layout.convolve("facts", "count", 1)
    layout.layers[-1]["weights"] = sight.points_for_facts
    layout.convolve("pooled", "count", 1, add="count")
    # These factors of the pool's three parts add up to the board's area.
    layout.layers[-1]["weights"] = [factor for factor in (206, 280, 100) for _ in sight.cells]
