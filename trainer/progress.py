"""Adds up what happens between two lines of a run's log."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import torch
from torch import Tensor

TERMS = "distance", "critic", "ending", "charms"


class Progress:
    def __init__(self, log: Path) -> None:
        self.log = log
        self.clear()

    def clear(self) -> None:
        self.results = defaultdict(lambda: torch.zeros(3))
        self.terms, self.positions, self.since = [], 0, time.monotonic()

    def watch(self, orders: list[dict], batches: Iterable[dict[str, Tensor]]) -> Iterator[dict[str, Tensor]]:
        for batch, order in zip(batches, orders):
            self.results[order["pairing"] + "_in_variants" * ("variants" in order)] += batch["results"].float()
            self.positions += len(batch["return"])
            yield batch

    def report(self, moves: int) -> None:
        """For each pairing, the share of rounds that the learner won, and their mean length."""
        line = {"moves": moves, "per_second": round(self.positions / (time.monotonic() - self.since))}
        line |= {name: round(term, 3) for name, term in zip(TERMS, torch.stack(self.terms).mean(0).tolist())}
        for pairing, results in sorted(self.results.items()):
            rounds, wins, turns = results.tolist()
            line[pairing] = {"rounds": int(rounds), "won": round(wins / rounds, 3), "turns": round(turns / rounds, 1)}
        with self.log.open("a") as log:
            print(json.dumps(line), file=log)
        won = [f"{name} {of['won']:.0%} in {of['turns']:.0f}" for name, of in line.items() if isinstance(of, dict)]
        print(f"{moves / 1e6:.1f}M moves, {line['per_second']} a second:", ", ".join(won), flush=True)
        self.clear()
