"""Steps a network towards its labels, and keeps its checkpoint. Knows no game."""

import copy
from pathlib import Path

import torch
from torch import Tensor

from training import losses
from training.examples import Batch, Examples
from training.graph import Network
from training.sparsity import SPARSE_BELOW, Sparsity

CHECKED_AT_ONCE = 64
MUON_RATE = 0.012
ADAM_RATE = 0.003
MUON_MOMENTUM = 0.92
MUON_WEIGHT_DECAY = 0.03
SMALLEST_MUON_SIDE = 16
WARM_UP_STEPS = 60
LONGEST_GRADIENT = 5.0
AVERAGED_STEPS = 200
INSPECTION_STEPS = 20
INSPECTED_BOARDS = 24


class Trainer:
    """`average` follows the last few hundred steps. It is the better network, and the one saved."""

    def __init__(
        self, network: Network, weights: dict[str, float], sparsity: float, device: torch.device
    ) -> None:
        self.network = network.to(device)
        self.loss_weights = weights
        self.sparsity = Sparsity(network, sparsity)
        self.device = device
        self.average = copy.deepcopy(network)
        self.steps = 0
        trained = [tensor for tensor in network.parameters() if tensor.requires_grad]
        self.matrices = [tensor for tensor in trained if suits_muon(tensor)]
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        others = [tensor for tensor in trained if not suits_muon(tensor)]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)

    def step(self, examples: Examples, points: int, pace: float) -> float:
        """Learns from about that many `points`, and returns the loss. `pace` scales the rates."""
        self.steps += 1
        pace *= min(1, self.steps / WARM_UP_STEPS)
        if self.steps % INSPECTION_STEPS == 0:
            self.inspect_rectifiers(examples.usual_batch(INSPECTED_BOARDS).to(self.device))
        board, chosen = examples.draw(points)
        batch = examples.batch(board, chosen, symmetry=int(torch.randint(8, ())))
        measured = losses.measure(
            self.network, batch.to(self.device), self.sparsity.pressures(points)
        )
        # Ownership brings out the few examples in which a large group was misjudged.
        surprise = measured["policy"] + self.loss_weights["ownership"] * measured["ownership"]
        examples.surprises[board][chosen] = surprise.detach().cpu()
        self.network.zero_grad()
        loss = losses.total(measured, self.loss_weights)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(
            self.network.parameters(), LONGEST_GRADIENT, error_if_nonfinite=True
        )
        self.adam.param_groups[0]["lr"] = pace * ADAM_RATE
        self.adam.step()
        with torch.no_grad():
            self.step_muon(pace * MUON_RATE)
            share = max(1 / AVERAGED_STEPS, min(1, 10 / self.steps))
            for mean, tensor in zip(
                self.average.parameters(), self.network.parameters(), strict=True
            ):
                mean.lerp_(tensor, share)
        return loss.item()

    @torch.no_grad()
    def inspect_rectifiers(self, batch: Batch) -> None:
        self.network(batch.masks, batch.facts, batch.zones, before_rectifier=self.sparsity.observe)
        for index, share in self.sparsity.shares.items():
            self.average.layers[index]["isSparse"] = share < SPARSE_BELOW

    def step_muon(self, rate: float) -> None:
        """PyTorch's own Muon works in bfloat16, which most processors can only imitate, slowly."""
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MUON_MOMENTUM)
            direction = orthogonalize(matrix.grad.lerp(momentum, MUON_MOMENTUM))
            matrix.mul_(1 - rate * MUON_WEIGHT_DECAY).sub_(direction, alpha=rate)

    @torch.no_grad()
    def check(self, examples: Examples, board: tuple[int, int], most: int) -> dict[str, float]:
        """The average network's figures on up to `most` examples of one board, evenly spread."""
        count = len(examples.rows[board])
        chosen = torch.linspace(0, count - 1, min(most, count)).long()
        parts = [
            losses.measure(self.average, examples.batch(board, part).to(self.device))
            for part in chosen.tensor_split(len(chosen) // CHECKED_AT_ONCE + 1)
        ]
        return {
            name: sum(part[name].mean().item() for part in parts) / len(parts) for name in parts[0]
        }

    def save(self, path: Path) -> None:
        state = {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "adam": self.adam.state_dict(),
            "momenta": self.momenta,
            "steps": self.steps,
        }
        # An interruption leaves the last checkpoint whole.
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)

    def load(self, path: Path) -> None:
        state = torch.load(path, self.device)
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.adam.load_state_dict(state["adam"])
        self.momenta = state["momenta"]
        self.steps = state["steps"]


def suits_muon(tensor: Tensor) -> bool:
    return tensor.ndim == 2 and min(tensor.shape) >= SMALLEST_MUON_SIDE


def orthogonalize(matrix: Tensor) -> Tensor:
    """Brings every singular value near 1, by Newton-Schulz steps with Muon's usual factors."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalize(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
