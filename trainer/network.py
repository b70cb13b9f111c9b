"""The network, as it is trained. backend/computer/src/network/forward.rs computes the same numbers.

It treats all of a player's lines alike, so the same weights fit any board. A line differs from its
neighbours only by what is known of its tile and by what has happened on it.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

# What backend/computer/src/network/sight.rs gives for a point, a line, the table and the hidden tiles.
POINT_INPUTS, LINE_INPUTS, TABLE_INPUTS, SECRET_INPUTS = 28, 16, 56, 6
POINT_WIDTH, LINE_WIDTH, TABLE_WIDTH = 32, 48, 96
BLOCKS = 3
ROLES = 5
# Cast to, transfer from, transfer to, recover from, reveal, swap away, swap onto.
PARTS = 7
# Cast, transfer, recover, reveal, swap, end.
KINDS = 6


class Judgement(NamedTuple):
    """Everything is a logit."""

    parts: Tensor  # [positions, parts, points]
    kinds: Tensor  # [positions, kinds]
    charms: Tensor  # [positions, own lines, opposing lines]
    ending: Tensor  # Ending the round now wins.
    playing_on: Tensor  # Any other move leads to a win. Only this one is told the hidden tiles.


def mean(values: Tensor, axis: int) -> Tensor:
    """Tensor.mean divides every element on the way back, which takes a tenth of the training time."""
    return values.sum(axis) / values.shape[axis]


class Crossing(nn.Module):
    """Tells each point about the two lines that cross there."""

    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(LINE_WIDTH, POINT_WIDTH)
        self.opposing = nn.Linear(LINE_WIDTH, POINT_WIDTH)

    def forward(self, points: Tensor, own: Tensor, opposing: Tensor) -> Tensor:
        return (points + self.own(own)[:, None]).add_(self.opposing(opposing)).relu_()


class Block(nn.Module):
    """Lines hear from their points, and the table from its lines."""

    def __init__(self) -> None:
        super().__init__()
        self.crossing = Crossing()
        self.advice = nn.Linear(TABLE_WIDTH, LINE_WIDTH)
        self.own = nn.Linear(LINE_WIDTH + POINT_WIDTH, LINE_WIDTH)
        self.opposing = nn.Linear(LINE_WIDTH + POINT_WIDTH, LINE_WIDTH)
        self.table = nn.Linear(TABLE_WIDTH + 2 * LINE_WIDTH, TABLE_WIDTH)

    def forward(self, points: Tensor, own: Tensor, opposing: Tensor, table: Tensor) -> tuple[Tensor, ...]:
        crossed, advice = self.crossing(points, own, opposing), self.advice(table)
        own = own + (self.own(torch.cat([own, mean(crossed, 1)], -1)) + advice).relu_()
        opposing = opposing + (self.opposing(torch.cat([opposing, mean(crossed, 0)], -1)) + advice).relu_()
        table = table + self.table(torch.cat([table, mean(own, 0), mean(opposing, 0)], -1)).relu_()
        return own, opposing, table


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.point_input = nn.Linear(POINT_INPUTS, POINT_WIDTH)
        self.own_input = nn.Linear(LINE_INPUTS, LINE_WIDTH)
        self.opposing_input = nn.Linear(LINE_INPUTS, LINE_WIDTH)
        self.table_input = nn.Linear(TABLE_INPUTS, TABLE_WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.advice = nn.Linear(TABLE_WIDTH, POINT_WIDTH)
        self.crossing = Crossing()
        self.point_output = nn.Linear(POINT_WIDTH, PARTS + 1)
        self.table_output = nn.Linear(TABLE_WIDTH, KINDS + 2)
        self.critic = nn.Linear(TABLE_WIDTH + ROLES * POINT_WIDTH + SECRET_INPUTS, TABLE_WIDTH)
        self.critic_output = nn.Linear(TABLE_WIDTH, 1)
        for output in self.point_output, self.table_output, self.critic_output:
            nn.init.zeros_(output.weight)
            nn.init.zeros_(output.bias)

    def forward(self, seen: dict[str, Tensor]) -> Judgement:
        # Lines come before positions in memory, so that sums over lines run along whole blocks.
        points = self.point_input(seen["points"].permute(1, 2, 0, 3).contiguous())
        own = self.own_input(seen["own_lines"].transpose(0, 1).contiguous()).relu()
        opposing = self.opposing_input(seen["opposing_lines"].transpose(0, 1).contiguous()).relu()
        table = self.table_input(seen["table"]).relu()
        for block in self.blocks:
            own, opposing, table = block(points, own, opposing, table)
        points = self.crossing(points + self.advice(table), own, opposing)
        of_points, of_table = self.point_output(points).permute(2, 3, 0, 1), self.table_output(table)

        # A charm that is not in play has the point -1.
        charm_points, positions = seen["charm_points"].long(), len(table)
        rows = charm_points.clamp(min=0) * positions + torch.arange(positions)[:, None]
        on_charms = points.flatten(0, 2).index_select(0, rows.flatten()) * (charm_points >= 0).view(-1, 1)
        told = torch.cat([table, on_charms.view(positions, -1), seen["secrets"]], -1)
        return Judgement(
            parts=of_points[:, :PARTS].flatten(2).contiguous(),
            kinds=of_table[:, :KINDS],
            charms=of_points[:, PARTS],
            ending=of_table[:, KINDS],
            playing_on=of_table[:, KINDS + 1] + self.critic_output(self.critic(told).relu())[:, 0],
        )
