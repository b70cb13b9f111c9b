"""Asks backend/arena's sneaky-league for positions to learn from."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import safetensors.torch
from torch import Tensor

# Small enough for one batch's sums to stay in the processor's cache.
BATCH = 512
SINGLE_NUMBERS = "return", "ending_wins", "ending_is_open"


class League:
    def __init__(self, program: Path) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def play(self, orders: list[dict]) -> Iterator[dict[str, Tensor]]:
        """One batch for each order. The next is being played while the caller learns from one."""
        for order in orders:
            self.process.stdin.write(json.dumps({"positions": BATCH, **order}, default=str).encode() + b"\n")
        self.process.stdin.flush()
        for _ in orders:
            length = int.from_bytes(self.process.stdout.read(8), "little")
            if length == 0:
                raise SystemExit("sneaky-league stopped")
            batch = safetensors.torch.load(self.process.stdout.read(length))
            yield batch | {name: batch[name][:, 0] for name in SINGLE_NUMBERS}
