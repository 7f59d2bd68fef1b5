"""Lays out a residual network with fresh weights, as a list of layers. Knows no game."""

from dataclasses import dataclass
from pathlib import Path

import torch

from training.examples import Encoding
from training.graph import Layer, Network, read_graph
from training.losses import SOFT_TEMPERATURE

POOLED_CHANNELS = 16
ZONE_CHANNELS = 16
ZONE = "zone"
"""The value that every layer of a zone sum reads or writes."""
HEAD_CHANNELS = 32
HIDDEN_CHANNELS = 64
LEAD_SCALES = [2.0**-power for power in range(-1, 7)]
"""The win rate is read off the lead at each of these scales, mixed by how open the game is."""
SOFT_OUTPUTS = {"policy": "softPolicy", "pass": "softPass"}


@dataclass(frozen=True)
class Shape:
    blocks: int
    channels: int
    bottleneck: int = 0
    """Above 0, a block narrows to this many channels, round two ordinary blocks of its own."""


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

    def freeze_last(self, **tensors: object) -> None:
        self.layers[-1] |= tensors | {"frozen": True}

    def append(self, layer: Layer, channels: int) -> None:
        self.layers.append(layer)
        self.channels[layer["output"]] = channels


def new_student(encoding: Encoding, shape: Shape) -> Network:
    facts = len(encoding.points_for_facts)
    layout = Layout(encoding.planes, facts)
    # Only the win rate sees the komi. The lead then follows it point for point, at any komi.
    layout.activate("facts", "factsButKomi", "identity")
    layout.freeze_last(scale=[float(fact not in encoding.komi_facts) for fact in range(facts)])
    layout.convolve("factsButKomi", "shift", shape.channels, gain=0.5)
    layout.convolve("planes", "trunk", shape.channels, size=3, add="shift", gain=2.0)
    gain = shape.blocks**-0.5
    for block in range(shape.blocks):
        if shape.bottleneck:
            add_nested_block(layout, shape.bottleneck, pooling=block >= 1, gain=gain)
        else:
            add_block(layout, "trunk", pooling=block >= 2 and block % 2 == 0, gain=gain)
        if encoding.has_zones and 1 <= block < shape.blocks - 1:
            add_zone_sums(layout)
    layout.activate("trunk", "tip")
    add_policy_head(layout, len(encoding.moves))
    add_value_head(layout, encoding)
    return Network(encoding.planes, facts, with_soft_policy(layout.layers))


def read_student(path: Path) -> Network:
    graph = read_graph(path)
    return Network(graph["planes"], graph["facts"], with_soft_policy(graph["layers"]))


def with_soft_policy(layers: list[Layer]) -> list[Layer]:
    """Adds the outputs that only training needs, and that files leave out."""
    all_layers = []
    for layer in layers:
        all_layers.append(layer)
        if soft := SOFT_OUTPUTS.get(layer["output"]):
            weights = layer["weights"] / SOFT_TEMPERATURE
            all_layers.append(layer | {"output": soft, "weights": weights})
    return all_layers


def add_block(layout: Layout, trunk: str, *, pooling: bool, gain: float) -> None:
    channels = layout.channels[trunk]
    layout.activate(trunk, "active")
    if pooling:
        layout.look_at_whole_board("active", channels)
    layout.convolve(
        "active", "middle", channels, size=3, add="shift" if pooling else None, gain=1.4
    )
    layout.activate("middle", "active")
    layout.convolve("active", trunk, channels, size=3, add=trunk, gain=gain)


def add_nested_block(layout: Layout, bottleneck: int, *, pooling: bool, gain: float) -> None:
    layout.activate("trunk", "active")
    layout.convolve("active", "narrow", bottleneck, gain=1.4)
    add_block(layout, "narrow", pooling=pooling, gain=0.7)
    add_block(layout, "narrow", pooling=False, gain=0.7)
    layout.activate("narrow", "active")
    layout.convolve("active", "trunk", layout.channels["trunk"], add="trunk", gain=gain)


def add_zone_sums(layout: Layout) -> None:
    """Tells each point of the trunk what was seen anywhere in its zone."""
    layout.activate("trunk", ZONE)
    layout.convolve(ZONE, ZONE, ZONE_CHANNELS)
    layout.activate(ZONE, ZONE, scale=0.2)
    layout.append({"kind": "sumZones", "input": ZONE, "output": ZONE}, ZONE_CHANNELS)
    layout.activate(ZONE, ZONE)
    layout.convolve(ZONE, "trunk", layout.channels["trunk"], add="trunk", gain=0.5)


def add_policy_head(layout: Layout, kinds: int) -> None:
    layout.look_at_whole_board("tip", HEAD_CHANNELS)
    layout.convolve("tip", "middle", HEAD_CHANNELS, add="shift")
    layout.activate("middle", "active")
    layout.convolve("active", "policy", kinds, gain=0.3)
    layout.convolve("pooled", "pass", 1, gain=0.3)


def add_value_head(layout: Layout, encoding: Encoding) -> None:
    layout.convolve("tip", "wide", HEAD_CHANNELS)
    layout.activate("wide", "wide")
    layout.convolve("wide", "ownership", len(encoding.cells), gain=0.3)
    add_count(layout, encoding)
    layout.pool("wide", "pooled", "quadratic")
    layout.convolve("pooled", "hidden", HIDDEN_CHANNELS)
    layout.activate("hidden", "hidden")
    layout.convolve("hidden", "lead", 1, add="count", gain=0.1)
    add_outcome(layout)


def add_count(layout: Layout, encoding: Encoding) -> None:
    """Leaves the sum of the ownership and the komi in `count`: a lead that needs no learning."""
    layout.activate("ownership", "owned", "tanh")
    layout.pool("owned", "pooled", "quadratic")
    # The full gradient of the lead would drown that of each point's own label.
    layout.layers[-1]["gradientShare"] = 0.4
    layout.convolve("facts", "count", 1)
    layout.freeze_last(weights=encoding.points_for_facts)
    layout.convolve("pooled", "count", 1, add="count")
    # These factors of the pool's three parts add up to the board's area.
    layout.layers[-1]["weights"] = [factor for factor in (206, 280, 100) for _ in encoding.cells]


def add_outcome(layout: Layout) -> None:
    layout.convolve("lead", "scaled", len(LEAD_SCALES))
    layout.freeze_last(weights=LEAD_SCALES, gradientShare=0.3)
    layout.activate("scaled", "scaled", "tanh")
    layout.convolve("facts", "shift", HIDDEN_CHANNELS, gain=0.3)
    layout.convolve("scaled", "shift", HIDDEN_CHANNELS, add="shift")
    layout.convolve("pooled", "hidden", HIDDEN_CHANNELS, add="shift")
    layout.activate("hidden", "hidden")
    layout.convolve("hidden", "outcome", 2, gain=0.3)
