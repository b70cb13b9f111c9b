"""Trains the hard computer, or a best response to it. Run it through scripts/train."""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy
import torch
from safetensors.torch import load_file

from league import BATCH, League
from learner import Learner, save
from network import Network
from positions import store_positions
from progress import Progress

REPORT_EVERY = 1_000_000
# The shares of hard's positions that come from each pairing of backend/arena/src/league/pairing.rs.
PAIRINGS = {"itself": 0.52, "scripts": 0.22, "exploiter": 0.16, "earlier": 0.05, "onlooking": 0.05}
# Each of these shares is added from so many moves on, once the easier lessons are learnt.
LATE_PAIRINGS = {"contrary": (19e6, 0.1), "hasty": (36e6, 0.3), "scripts": (45e6, 0.3)}
IN_VARIANTS = {"itself": 0.15, "scripts": 0.35, "onlooking": 0.2}
# From this many moves on, one update in four goes to an exploiter. A new one starts after EXPLOITER_LIFE of its own.
LEAGUE_FROM, EXPLOITER_LIFE = 8_000_000, 5_000_000
# Each is a list of (moves, value), with straight lines between them.
RATE = [(0, 3e-3), (8e6, 1.5e-3), (22e6, 8e-4), (36e6, 1e-4), (37e6, 6e-4), (54e6, 5e-4), (70e6, 5e-5)]
TEMPERATURE = [(0, 0.03), (8e6, 0.02), (22e6, 0.012), (36e6, 0.007), (54e6, 0.007), (70e6, 0.005)]
BATCHES = [(0, 4), (8e6, 8), (22e6, 12), (36e6, 16)]
RESPONSE_RATE = [(0, 1e-3), (10e6, 7e-4), (20e6, 1e-4)]
RESPONSE_TEMPERATURE = [(0, 0.01), (10e6, 0.003), (20e6, 0.001)]
RESPONSE_BATCHES = 8


def at(moves: int, schedule: list[tuple[float, float]]) -> float:
    return float(numpy.interp(moves, *zip(*schedule)))


class Run(torch.nn.Module):
    """Its state_dict is all that resuming needs, beside the retired networks in its folder."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        super().__init__()
        self.folder, self.league = arguments.folder, League(arguments.league)
        self.progress = Progress(self.folder / "progress.jsonl")
        self.dice, self.moves = random.Random(arguments.seed), 0

    def get_extra_state(self) -> tuple:
        return self.dice.getstate(), self.moves

    def set_extra_state(self, state: tuple) -> None:
        dice, self.moves = state
        self.dice.setstate(dice)

    def update(self, learner: Learner, orders: list[dict], rate: float, temperature: float) -> torch.Tensor:
        weights = save(learner.network, self.folder / "learner.safetensors")
        orders = [order | {"learner": weights, "seed": self.dice.getrandbits(64)} for order in orders]
        return learner.learn(self.progress.watch(orders, self.league.play(orders)), rate, temperature)

    def respond(self, learner: Learner, hard: Path, age: int) -> torch.Tensor:
        orders = [{"pairing": "hard", "rival": hard}] * RESPONSE_BATCHES
        return self.update(learner, orders, at(age, RESPONSE_RATE), at(age, RESPONSE_TEMPERATURE))


class ResponseRun(Run):
    """A copy of a frozen network learns to beat it."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        super().__init__(arguments)
        start, self.hard = Network(), arguments.respond_to
        start.load_state_dict(load_file(self.hard))
        self.learner = Learner(start)

    def step(self) -> None:
        self.progress.terms.append(self.respond(self.learner, self.hard, self.moves))
        self.moves += RESPONSE_BATCHES * BATCH


class LeagueRun(Run):
    """Hard learns against itself, scripts, earlier copies, and exploiters that are trained beside it."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        super().__init__(arguments)
        self.learner = Learner(Network())
        self.exploiter = Learner(self.learner.network)
        self.register_buffer("exploiter_moves", torch.tensor(0))
        self.register_buffer("retired", torch.tensor(0))

    def step(self) -> None:
        orders = [self.order() for _ in range(round(at(self.moves, BATCHES)))]
        rate, temperature = at(self.moves, RATE), at(self.moves, TEMPERATURE)
        self.progress.terms.append(self.update(self.learner, orders, rate, temperature))
        self.moves += len(orders) * BATCH
        while self.exploiter_moves * 3 < self.moves - LEAGUE_FROM:
            self.train_exploiter()

    def order(self) -> dict:
        shares = Counter(PAIRINGS)
        shares.update({name: share for name, (start, share) in LATE_PAIRINGS.items() if self.moves >= start})
        [pairing] = self.dice.choices(list(shares), list(shares.values()))
        if pairing not in PAIRINGS:
            return {"pairing": pairing}
        if pairing in IN_VARIANTS:
            is_variant = self.dice.random() < IN_VARIANTS[pairing]
            return {"pairing": pairing} | ({"variants": self.dice.randint(4, 7)} if is_variant else {})
        if self.retired == 0:
            return {"pairing": "itself"}
        if pairing == "exploiter" and self.dice.random() < 0.7:
            return {"pairing": pairing, "rival": save(self.exploiter.network, self.folder / "exploiter.safetensors")}
        return {"pairing": pairing, "rival": self.folder / f"{pairing}-{self.dice.randrange(self.retired)}.safetensors"}

    def train_exploiter(self) -> None:
        age = int(self.exploiter_moves) % EXPLOITER_LIFE
        if age < RESPONSE_BATCHES * BATCH:
            for name, learner in ("exploiter", self.exploiter), ("earlier", self.learner):
                source = learner if self.retired > 0 else self.learner
                save(source.average, self.folder / f"{name}-{int(self.retired)}.safetensors")
            self.retired += 1
            self.exploiter = Learner(self.learner.average)
        self.respond(self.exploiter, save(self.learner.average, self.folder / "weights.safetensors"), age)
        self.exploiter_moves += RESPONSE_BATCHES * BATCH


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the run is saved; a run that is there goes on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=float, help="when to stop (default: at the end of the schedule)")
    parser.add_argument("--respond-to", type=Path, metavar="WEIGHTS", help="train a best response to these weights")
    parser.add_argument("--league", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)

    run = ResponseRun(arguments) if arguments.respond_to else LeagueRun(arguments)
    checkpoint = arguments.folder / "checkpoint.pt"
    if checkpoint.exists():
        run.load_state_dict(torch.load(checkpoint))
    last = arguments.moves or (RESPONSE_RATE if arguments.respond_to else RATE)[-1][0]
    while run.moves < last:
        report_at = min(last, (run.moves // REPORT_EVERY + 1) * REPORT_EVERY)
        while run.moves < report_at:
            run.step()
        save(run.learner.average, arguments.folder / "weights.safetensors")
        # Written beside it first, so that a run which is killed keeps its last checkpoint.
        torch.save(run.state_dict(), checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        run.progress.report(run.moves)
    store_positions(run.league, arguments.folder / "weights.safetensors")
    print("The weights are in", arguments.folder / "weights.safetensors")


if __name__ == "__main__":
    main()
