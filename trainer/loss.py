"""What the network is taught from one batch of positions: a policy gradient, and three predictions."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from network import KINDS, Judgement

# The parts that make up each kind of action but ending.
PARTS_OF_KINDS = torch.tensor(
    [
        [1, 0, 0, 0, 0, 0, 0],
        [0, 1, 1, 0, 0, 0, 0],
        [0, 0, 0, 1, 0, 0, 0],
        [0, 0, 0, 0, 1, 0, 0],
        [0, 0, 0, 0, 0, 1, 1],
    ],
    dtype=torch.float32,
)
END = KINDS - 1
# Finite, so that multiplying by a chance of 0 gives 0.
NEVER = -1e4
POLICY_WEIGHT, CRITIC_WEIGHT, ENDING_WEIGHT, CHARMS_WEIGHT = 2.0, 1.0, 0.2, 0.05


def policy_loss(judged: Judgement, batch: dict[str, Tensor], temperature: float) -> tuple[Tensor, Tensor]:
    """The loss of each position, and how far its policy is from blind choice (in nats).

    Blind choice takes any legal kind of action, and then any legal points. An action's chance is its
    blind chance times e to the sum of its logits, as in backend/computer/src/network/policy.rs.
    """
    legal, parts = batch["legal_points"], judged.parts
    masked = torch.where(legal, parts, NEVER)
    part_logs = masked.log_softmax(-1)
    counts = legal.sum(-1).clamp(min=1).log()
    has_point = legal.any(-1)
    part_means = torch.where(has_point, masked.amax(-1) - part_logs.amax(-1) - counts, 0.0)
    part_distances = torch.where(has_point, (masked.softmax(-1) * part_logs).sum(-1) + counts, 0.0)

    legal_kinds = batch["legal_kinds"]
    kinds = judged.kinds + torch.nn.functional.pad(part_means @ PARTS_OF_KINDS.T, (0, 1))
    kinds = torch.where(legal_kinds, kinds, NEVER)
    kind_logs = kinds.log_softmax(-1)
    chances = kinds.softmax(-1)
    distance = (chances * kind_logs).sum(-1) + legal_kinds.sum(-1).clamp(min=1).log()
    distance = distance + (chances[:, :END] * (part_distances @ PARTS_OF_KINDS.T)).sum(-1)

    # Both masks are empty where the round was ended.
    chosen = (kinds[:, :END].log_softmax(-1) * batch["chosen_kind"]).sum(-1)
    chosen = chosen + (part_logs * batch["chosen_points"]).sum((-1, -2))
    advantage = batch["return"] - judged.playing_on.detach().sigmoid()
    # What ending would have brought is known in every position, so it need not be tried to be learnt.
    gain = chosen * advantage + chances[:, END] * (batch["ending_wins"] - batch["return"])
    return temperature * distance - gain, distance


def total_loss(judged: Judgement, batch: dict[str, Tensor], temperature: float) -> tuple[Tensor, Tensor]:
    """The sum over the positions, and the sums of its terms for the progress report."""
    is_move = batch["legal_kinds"].any(-1)
    played_on = batch["chosen_kind"].sum(-1)
    policy, distance = policy_loss(judged, batch, temperature)
    critic = surprise(judged.playing_on, batch["return"], reduction="none") * played_on
    ending = surprise(judged.ending, batch["ending_wins"], reduction="none") * batch["ending_is_open"]
    charm_logs = torch.where(batch["possible_charms"], judged.charms, NEVER).log_softmax(-1).flatten(1)
    charm_points = batch["charm_points"].long()
    charms = -(charm_logs.gather(1, charm_points.clamp(min=0)) * (charm_points >= 0)).sum(-1)
    loss = POLICY_WEIGHT * policy * is_move + CRITIC_WEIGHT * critic + ENDING_WEIGHT * ending + CHARMS_WEIGHT * charms
    return loss.sum(), torch.stack([distance * is_move, critic, ending, charms]).sum(-1).detach()
