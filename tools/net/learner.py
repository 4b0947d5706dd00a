"""One student with its optimiser, its running average and its checkpoint."""

import copy
from pathlib import Path

import torch
import torch.nn.functional as F

from positions import Positions
from student import Student

# Stacks of matrices move by Muon, which evens out the directions of a step. The rest move by Adam.
MUON_RATE, MUON_MOMENTUM, MUON_DECAY = 0.003, 0.95, 0.025
ADAM_RATE = 0.0006
AVERAGING = 1 / 500
LOSS_WEIGHTS = {"policy": 1.0, "ownership": 4.0, "margin": 0.12, "winning": 1.0}


def distillation_losses(student: Student, positions: Positions, policies: torch.Tensor, outcomes: torch.Tensor) -> torch.Tensor:
    """In the order of `LOSS_WEIGHTS`."""
    outputs = student(positions)
    policy = F.cross_entropy(positions.only_legal(outputs[0]), policies)
    return torch.cat([policy[None], outcome_losses(outputs, positions, outcomes)])


def outcome_losses(outputs: tuple[torch.Tensor, ...], positions: Positions, outcomes: torch.Tensor) -> torch.Tensor:
    """All but the policy's."""
    _, ownership, margin, winning = outputs
    # Labels with dice are noisy, and only a squared error finds their mean.
    unit = positions.lines / 4.5 * (1 + 4 * positions.have_dice)
    return torch.stack([
        F.binary_cross_entropy_with_logits(2 * ownership, (outcomes[:, :-2] + 1) / 2),
        F.smooth_l1_loss(margin / unit, outcomes[:, -2] / unit),
        F.binary_cross_entropy_with_logits(winning, (outcomes[:, -1] + 1) / 2),
    ])


def orthogonalised(matrices: torch.Tensor) -> torch.Tensor:
    """Brings all singular values near 1, by the Newton-Schulz iteration of Muon (Jordan and others, 2024)."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.bfloat16() if x.is_cuda else x
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


class Learner:
    """`losses` gives, for a student and a batch, the parts that `loss_weights` names."""

    def __init__(self, path: Path, student: Student, losses=distillation_losses, loss_weights=LOSS_WEIGHTS) -> None:
        self.name, self.path, self.student, self.losses = path.stem, path, student, losses
        self.loss_names, device = list(loss_weights), student.stem.device
        self.average = copy.deepcopy(self.student).requires_grad_(False)
        self.seconds, self.steps = 0.0, 0
        if self.path.exists():
            saved = torch.load(self.path, map_location=device)
            self.student.load_state_dict(saved["student"])
            self.average.load_state_dict(saved["average"])
            self.seconds, self.steps = saved["seconds"], saved["steps"]
        self.pace = torch.zeros((), device=device)
        self.stacks = [(stack, torch.zeros_like(stack)) for stack in (self.student.convs, self.student.pools)]
        others = [weight for weight in self.student.parameters() if weight.dim() < 3]
        self.adam_rate = torch.zeros((), device=device)
        self.adam = torch.optim.AdamW(others, self.adam_rate, (0.9, 0.99), fused=True, capturable=device.type == "cuda")
        self.loss_weights = torch.tensor(list(loss_weights.values()), device=device)
        self.recent_losses = torch.zeros_like(self.loss_weights)

    def set_pace(self, share: float) -> None:
        """The share of the full learning rates."""
        self.pace.fill_(share)
        self.adam_rate.fill_(share * ADAM_RATE)

    def learn(self, *batch) -> None:
        weights = list(self.student.parameters())
        self.student.zero_grad()
        parts = self.losses(self.student, *batch)
        (parts * self.loss_weights).sum().backward()
        torch.nn.utils.clip_grad_norm_(weights, 3)
        self.adam.step()
        with torch.no_grad():
            for stack, momentum in self.stacks:
                momentum.lerp_(stack.grad, 1 - MUON_MOMENTUM)
                step = orthogonalised(stack.grad.lerp(momentum, MUON_MOMENTUM)).add_(stack, alpha=MUON_DECAY)
                stack.addcmul_(step, self.pace, value=-MUON_RATE)
            torch._foreach_lerp_(list(self.average.parameters()), weights, AVERAGING)
            self.recent_losses.lerp_(parts, AVERAGING)

    def save(self) -> None:
        """The optimiser's state is left out: it is back within a hundred steps."""
        if not self.recent_losses.isfinite().all():
            raise SystemExit(f"{self.name} has diverged. Its last good checkpoint is kept.")
        state = {"student": self.student.state_dict(), "average": self.average.state_dict()}
        torch.save(state | {"seconds": self.seconds, "steps": self.steps}, self.path.with_suffix(".new"))
        self.path.with_suffix(".new").replace(self.path)
        losses = ", ".join(f"{name} {loss:.3f}" for name, loss in zip(self.loss_names, self.recent_losses.tolist()))
        print(f"{self.name} after {self.seconds:.0f} s and {self.steps} steps: {losses}", flush=True)
