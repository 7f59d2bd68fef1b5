"""Runs and saves the graphs of src/engine/net/graph.ts. Knows no game."""

import io
import json
import math
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.backends import FLOAT32, Backend, Rectified, Source, tensor_of

type Layer = dict[str, Any]

FILE_MARK = b"KOKYUNET"
FILE_VERSION = 1
LARGEST_STEP = 32767
TENSORS = {"convolve": ["weights"], "activate": ["scale", "bias"], "pool": [], "sumZones": []}


class Network(nn.Module):
    """Every value is (batch, rows, columns, channels), and a vector has one row and one column.

    Two keys of a layer matter only here: training leaves a `frozen` layer as it is, and passes only
    its `gradientShare` back through one that has it.
    """

    def __init__(self, planes: int, facts: int, layers: list[Layer]) -> None:
        super().__init__()
        self.backend: Backend = FLOAT32
        self.planes = planes
        self.facts = facts
        self.layers = [
            {key: value for key, value in layer.items() if key not in TENSORS[layer["kind"]]}
            for layer in layers
        ]
        self.tensors = nn.ParameterDict()
        for index, layer in enumerate(layers):
            for name in TENSORS[layer["kind"]]:
                tensor = torch.as_tensor(layer[name], dtype=torch.float32)
                if name == "weights":
                    # A row for each output channel: the matrix that Muon steps.
                    tensor = tensor.reshape(-1, layer["outChannels"]).T.contiguous()
                self.tensors[f"{name}{index}"] = nn.Parameter(tensor, not layer.get("frozen"))

    def forward(
        self,
        masks: Tensor,
        facts: Tensor,
        zones: Tensor,
        before_rectifier: Callable[[int, Tensor], None] | None = None,
        pressures: dict[int, Tensor] | None = None,
    ) -> dict[str, Tensor]:
        """`masks` is (batch, rows, columns), with a bit for each plane; `zones` may be empty.

        `before_rectifier` is given a layer's index and what it is about to rectify.
        `pressures` are those of sparsity.py.
        """
        values: dict[str, Source] = {"planes": self.unpack(masks), "facts": facts[:, None, None]}
        for index, layer in enumerate(self.layers):
            value = values[layer["input"]]
            if layer["kind"] == "convolve":
                size = layer["size"]
                weights = self.tensors[f"weights{index}"].unflatten(1, (size, size, -1))
                addend = tensor_of(values[layer["add"]]) if "add" in layer else None
                pressure = pressures.get(index) if pressures else None
                value = self.backend.convolve(value, weights, addend, pressure)
            elif layer["kind"] == "activate":
                scale, bias = self.tensors[f"scale{index}"], self.tensors[f"bias{index}"]
                if before_rectifier and layer["curve"] == "relu":
                    before_rectifier(index, tensor_of(value) * scale + bias)
                value = activate(self.backend, tensor_of(value), scale, bias, layer["curve"])
            elif layer["kind"] == "sumZones":
                value = sum_zones(tensor_of(value).float(), zones)
            else:
                value = pool(tensor_of(value).float(), layer["third"])
            if "gradientShare" in layer:
                value = tensor_of(value).detach().lerp(tensor_of(value), layer["gradientShare"])
            values[layer["output"]] = value
        return {name: value for name, value in values.items() if isinstance(value, Tensor)}

    def unpack(self, masks: Tensor) -> Rectified:
        """Rectifying changes no bit, and lets fast.c take the first layer like any other."""
        shifts = torch.arange(self.planes, dtype=torch.int32, device=masks.device)
        ones = torch.ones(self.planes, device=masks.device)
        return Rectified(self.backend, (masks[..., None] >> shifts & 1).float(), ones, 0 * ones)

    def save(self, path: Path, outputs: list[str]) -> None:
        """Writes the file that src/engine/net/file.ts reads, with only what `outputs` need."""
        layers, chunks = [], []
        for index in self.layers_needed_for(outputs):
            layer = dict(self.layers[index])
            for name in TENSORS[layer["kind"]]:
                tensor = self.tensors[f"{name}{index}"].detach().cpu().t().flatten()
                step = tensor.abs().max().item() / LARGEST_STEP or 1.0
                layer[name] = {"length": len(tensor), "step": step}
                chunks.append((tensor / step).round().numpy().astype("<i2").tobytes())
            layers.append(layer)
        header = json.dumps({"planes": self.planes, "facts": self.facts, "layers": layers}).encode()
        sizes = struct.pack("<II", FILE_VERSION, len(header))
        path.write_bytes(FILE_MARK + sizes + header + b"".join(chunks))

    def layers_needed_for(self, outputs: list[str]) -> list[int]:
        wanted, needed = set(outputs), []
        for index, layer in reversed(list(enumerate(self.layers))):
            if layer["output"] in wanted:
                needed.append(index)
                wanted.remove(layer["output"])
                wanted.update(layer[key] for key in ("input", "add") if key in layer)
        return needed[::-1]


def read_graph(path: Path) -> dict[str, Any]:
    """What `Network.save` wrote, as the arguments of a `Network`."""
    file = io.BytesIO(path.read_bytes())
    if file.read(len(FILE_MARK) + 4) != FILE_MARK + struct.pack("<I", FILE_VERSION):
        raise SystemExit(f"{path} is not a kokyu network of version {FILE_VERSION}.")
    graph: dict[str, Any] = json.loads(file.read(*struct.unpack("<I", file.read(4))))
    for layer in graph["layers"]:
        for name in TENSORS[layer["kind"]]:
            steps = numpy.frombuffer(file.read(2 * layer[name]["length"]), "<i2")
            layer[name] = steps * layer[name]["step"]
    return graph


def activate(backend: Backend, value: Tensor, scale: Tensor, bias: Tensor, curve: str) -> Source:
    if curve == "relu":
        return Rectified(backend, value, scale, bias)
    value = value * scale + bias
    return value.tanh() if curve == "tanh" else value


def pool(value: Tensor, third: str) -> Tensor:
    linear = (math.sqrt(value.shape[1] * value.shape[2]) - 14) / 10
    mean = value.sum((1, 2), keepdim=True) / (value.shape[1] * value.shape[2])
    if third == "maximum":
        last = functional.max_pool2d(value.permute(0, 3, 1, 2), value.shape[1:3]).view_as(mean)
    else:
        last = mean * (linear**2 - 0.1)
    return torch.cat([mean, mean * linear, last], -1)


def sum_zones(value: Tensor, zones: Tensor) -> Tensor:
    most = int(zones.max()) + 1
    firsts = most * torch.arange(len(zones), device=zones.device)
    rows = (zones.flatten(1).long() + firsts[:, None]).flatten()
    sums = value.new_zeros(most * len(zones), value.shape[3])
    places = rows[:, None].expand(-1, value.shape[3])
    return sums.scatter_add(0, places, value.flatten(0, 2)).tanh().gather(0, places).view_as(value)
