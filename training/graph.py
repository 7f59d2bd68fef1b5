"""Runs and saves the graphs of src/engine/net/graph.ts. Knows no game."""

import io
import json
import math
import struct
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from training import fast

type Layer = dict[str, Any]

FILE_MARK = b"KOKYUNET"
FILE_VERSION = 1
LARGEST_STEP = 32767
TENSORS = {"convolve": ["weights"], "activate": ["scale", "bias"], "pool": []}


class Network(nn.Module):
    """Every value is (batch, rows, columns, channels), and a vector has one row and one column."""

    def __init__(self, planes: int, facts: int, layers: list[Layer]) -> None:
        super().__init__()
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
                self.tensors[f"{name}{index}"] = nn.Parameter(tensor)

    def forward(self, masks: Tensor, facts: Tensor) -> dict[str, Tensor]:
        """`masks` is (batch, rows, columns), with a bit for each plane."""
        planes = (masks[..., None] >> torch.arange(self.planes, dtype=torch.int32) & 1).float()
        values = {"planes": planes, "facts": facts[:, None, None]}
        for index, layer in enumerate(self.layers):
            value = values[layer["input"]]
            if layer["kind"] == "convolve":
                addend = values[layer["add"]] if "add" in layer else None
                value = convolve(value, self.tensors[f"weights{index}"], layer["size"], addend)
            elif layer["kind"] == "activate":
                scale, bias = self.tensors[f"scale{index}"], self.tensors[f"bias{index}"]
                value = activate(value, scale, bias, layer["curve"])
            else:
                value = pool(value, layer["third"])
            if "gradientShare" in layer:
                value = value.detach().lerp(value, layer["gradientShare"])
            values[layer["output"]] = value
        return values

    def save(self, path: Path, outputs: list[str]) -> None:
        """Writes the file that src/engine/net/file.ts reads, with only what `outputs` need."""
        layers, chunks = [], []
        for index in self.layers_needed_for(outputs):
            layer = dict(self.layers[index])
            for name in TENSORS[layer["kind"]]:
                tensor = self.tensors[f"{name}{index}"].detach().t().flatten()
                step = tensor.abs().max().item() / LARGEST_STEP or 1.0
                layer[name] = {"length": len(tensor), "step": step}
                chunks.append((tensor / step).round().numpy().astype("<i2").tobytes())
            layers.append(layer)
        header = json.dumps({"planes": self.planes, "facts": self.facts, "layers": layers}).encode()
        sizes = struct.pack("<II", FILE_VERSION, len(header))
        path.write_bytes(FILE_MARK + sizes + header + b"".join(chunks))

    @torch.no_grad()
    def load(self, path: Path, outputs: list[str]) -> None:
        """Takes the weights that `save` wrote for a network of this shape."""
        file = io.BytesIO(path.read_bytes())
        mark, (version, length) = file.read(len(FILE_MARK)), struct.unpack("<II", file.read(8))
        if (mark, version) != (FILE_MARK, FILE_VERSION):
            raise SystemExit(f"{path} is not a kokyu network of version {FILE_VERSION}.")
        saved, needed = json.loads(file.read(length))["layers"], self.layers_needed_for(outputs)
        if len(saved) != len(needed) or any(
            layer | self.layers[index] != layer for index, layer in zip(needed, saved, strict=True)
        ):
            raise SystemExit(f"{path} has another shape; check --blocks and --channels.")
        for index, layer in zip(needed, saved, strict=True):
            for name in TENSORS[layer["kind"]]:
                tensor = self.tensors[f"{name}{index}"].t()
                steps = numpy.frombuffer(file.read(2 * tensor.numel()), "<i2")
                tensor.copy_(torch.from_numpy(steps * layer[name]["step"]).view(tensor.shape))

    def layers_needed_for(self, outputs: list[str]) -> list[int]:
        wanted, needed = set(outputs), []
        for index, layer in reversed(list(enumerate(self.layers))):
            if layer["output"] in wanted:
                needed.append(index)
                wanted.remove(layer["output"])
                wanted.update(layer[key] for key in ("input", "add") if key in layer)
        return needed[::-1]


def convolve(value: Tensor, weights: Tensor, size: int, addend: Tensor | None) -> Tensor:
    if size == 3:
        return fast.convolve(value, weights.view(len(weights), 9, -1), addend)
    if size == 1:
        value = functional.linear(value, weights)
    else:
        kernel = weights.unflatten(1, (size, size, -1)).permute(0, 3, 1, 2)
        value = functional.conv2d(value.permute(0, 3, 1, 2), kernel, padding=size // 2)
        value = value.permute(0, 2, 3, 1)
    return value if addend is None else value + addend


def activate(value: Tensor, scale: Tensor, bias: Tensor, curve: str) -> Tensor:
    if curve == "relu":
        return fast.rectify(value, scale, bias)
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
