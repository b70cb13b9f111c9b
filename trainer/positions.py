"""Stores what a network makes of a few positions, for backend/computer's tests to hold the Rust one against."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from league import League
from network import Network

INPUTS = "points", "own_lines", "opposing_lines", "table", "secrets", "charm_points"
ORDERS = {"standard": {}, "variant": {"variants": 7}}
# Positions that follow one another are much alike.
EVERY = 61


def store_positions(league: League, weights: Path) -> None:
    network, stored = Network(), {}
    network.load_state_dict(load_file(weights))
    for name, order in ORDERS.items():
        [batch] = league.play([order | {"pairing": "itself", "learner": weights, "seed": 0}])
        seen = {key: batch[key][::EVERY] for key in INPUTS}
        with torch.no_grad():
            judged = network(seen)._asdict()
        stored |= {f"{name}.{key}": numbers.contiguous().clone() for key, numbers in (seen | judged).items()}
    save_file(stored, weights.with_name("positions.safetensors"))
