"""One network in training."""

import copy
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor

from loss import total_loss
from network import Network

MOMENTUM = 0.9
# For each unit of the learning rate.
WEIGHT_DECAY = 0.02
# The average covers about this many updates.
AVERAGED_UPDATES = 300


def orthogonalised(update: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. torch.optim.Muon does them in bfloat16, which most processors imitate slowly."""
    is_tall = update.shape[0] > update.shape[1]
    wide = (update.T if is_tall else update) / (update.norm() + 1e-12)
    for _ in range(5):
        square = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if is_tall else wide


class Learner(torch.nn.Module):
    """Muon trains the inner matrices, and Adam the rest. `average` is the network that is kept."""

    def __init__(self, start: Network) -> None:
        super().__init__()
        self.network, self.average = copy.deepcopy(start), copy.deepcopy(start)
        named = self.network.named_parameters()
        is_inner = {weights: weights.ndim == 2 and "output" not in name for name, weights in named}
        self.inner = [weights for weights, inner in is_inner.items() if inner]
        self.momenta = [torch.zeros_like(weights) for weights in self.inner]
        self.adam = torch.optim.Adam([weights for weights, inner in is_inner.items() if not inner], fused=True)

    def get_extra_state(self) -> dict:
        return {"momenta": self.momenta, "adam": self.adam.state_dict()}

    def set_extra_state(self, state: dict) -> None:
        self.momenta = state["momenta"]
        self.adam.load_state_dict(state["adam"])

    def learn(self, batches: Iterable[dict[str, Tensor]], rate: float, temperature: float) -> Tensor:
        """One update. The batches are the present network's own play, and none is used twice."""
        self.network.zero_grad()
        terms, positions = 0, 0
        for batch in batches:
            loss, more_terms = total_loss(self.network(batch), batch, temperature)
            loss.backward()
            terms, positions = terms + more_terms, positions + len(batch["return"])
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), max_norm=1.0)
        with torch.no_grad():
            self.adam.param_groups[0]["lr"] = rate
            self.adam.step()
            for weights, momentum in zip(self.inner, self.momenta):
                momentum.lerp_(weights.grad, 1 - MOMENTUM)
                step = orthogonalised(weights.grad.lerp(momentum, MOMENTUM))
                # Scaled to the size of one of Adam's steps.
                weights.mul_(1 - rate * WEIGHT_DECAY).sub_(step, alpha=rate * 0.2 * max(weights.shape) ** 0.5)
            for average, weights in zip(self.average.parameters(), self.network.parameters()):
                average.lerp_(weights, 1 / AVERAGED_UPDATES)
        return terms / positions


def save(network: Network, path: Path) -> Path:
    save_file(network.state_dict(), path)
    return path
