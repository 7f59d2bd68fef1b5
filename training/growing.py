"""Starts a wider or deeper network from what a smaller one has learned."""

from difflib import SequenceMatcher

import torch

from training.graph import TENSORS, Network
from training.student import ZONE

NEW_LAYER_SCALE = 0.4
"""A new layer is at first only noise to a trained network, so it begins quietly."""

type Roles = dict[int, tuple[object, ...]]


@torch.no_grad()
def inherit(large: Network, small: Network) -> None:
    """Gives `large` the answers of `small`: its new channels and blocks begin with no effect."""
    (old_trunk, old_zones, old_heads), (new_trunk, new_zones, new_heads) = (
        roles(small),
        roles(large),
    )
    if list(old_trunk.values()) != list(new_trunk.values())[: len(old_trunk)]:
        raise SystemExit("A network grows by blocks of its own kind: check --blocks, --bottleneck.")
    sources = dict(zip(new_trunk, old_trunk, strict=False))
    shared_zones = [index for index, role in new_zones.items() if role in old_zones.values()]
    sources |= dict(zip(shared_zones, old_zones, strict=True))
    matcher = SequenceMatcher(None, [*old_heads.values()], [*new_heads.values()])
    for old, new, size in matcher.get_matching_blocks():
        sources |= dict(zip([*new_heads][new : new + size], [*old_heads][old:], strict=False))
    for index, layer in enumerate(large.layers):
        if index in sources:
            copy_layer(large, index, small, sources[index])
        elif layer.get("add") == "trunk":
            large.tensors[f"weights{index}"].zero_()
        elif layer.get("curve") == "relu":
            large.tensors[f"scale{index}"].mul_(NEW_LAYER_SCALE)


def roles(network: Network) -> tuple[Roles, Roles, Roles]:
    """What each trained layer does, by its index: of the blocks, the zone sums and the heads."""
    trunk: Roles = {}
    zones: Roles = {}
    heads: Roles = {}
    for index, layer in enumerate(network.layers):
        if not layer.get("frozen"):
            part = heads if heads or layer["output"] == "tip" else trunk
            role = tuple(map(layer.get, ("kind", "output", "size", "add")))
            if ZONE in (layer["input"], layer["output"]):
                # Not every block is followed by a sum, so its place is part of its role.
                part, role = zones, (*role, len(trunk))
            part[index] = role
    return trunk, zones, heads


def copy_layer(large: Network, index: int, small: Network, source: int) -> None:
    layer = large.layers[index]
    for name in TENSORS[layer["kind"]]:
        new, old = large.tensors[f"{name}{index}"], small.tensors[f"{name}{source}"]
        if name == "weights":
            new, old = (it.unflatten(1, (layer["size"] ** 2, -1)) for it in (new, old))
            new[: len(old)] = 0
        if any(ours < theirs for ours, theirs in zip(new.shape, old.shape, strict=True)):
            raise SystemExit("A network can only grow: check --channels and --bottleneck.")
        new[tuple(map(slice, old.shape))] = old
