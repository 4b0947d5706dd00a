"""Trains the imitator on the rows that `examples.ts` wrote, and writes it as `assets/imitator.bin`.

The imitator is a few more blocks on the trunk of the shipped network, which stays as it is.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F

from learner import Learner
from positions import Positions, row_length, symmetries, unpack
from student import Student
from weights import NETWORK, PROJECT, quantise, restore

SHAPE = "3x64"
POSITIONS_PER_BATCH = {9: 256, 19: 56}
# Some forty minutes on one core.
MOST_STEPS = 5200
WARM_UP_STEPS = 100
# The learning rate falls to nothing over this last share of the steps.
COOLING = 0.7
STEPS_PER_CHECKPOINT = 200
# The bits of the planes that say that a point has a stone.
STONES = 0b110

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
network = restore(NETWORK.read_bytes()).to(device)


def beginning() -> Student:
    """An imitator that plays as the network does: its blocks add next to nothing, and its head is a copy."""
    student = Student(SHAPE).to(device)
    with torch.no_grad():
        student.stem *= 0.1
        for (weight, bias), (known, known_bias) in zip(student.layers()[-5:], network.layers()[-5:]):
            weight.copy_(known)
            bias.copy_(known_bias)
    return student


def logits_of(student: Student, positions: Positions, dtype: torch.dtype) -> torch.Tensor:
    image = unpack(positions.planes, student.bits, positions.lines, dtype)
    with torch.no_grad():
        trunk, _ = network.body(image, torch.zeros_like(positions.scalars))
    return student.read(image, positions.scalars, torch.zeros_like(positions.komi), trunk)[0]


def losses(student: Student, positions: Positions, moves: torch.Tensor) -> torch.Tensor:
    logits = logits_of(student, positions, torch.bfloat16).masked_fill(F.pad(positions.planes & STONES, (0, 1)) > 0, -1e4)
    return torch.stack([F.cross_entropy(logits, moves), (logits.argmax(1) == moves).float().mean()])


def batch_of(rows: np.ndarray, symmetry: int) -> tuple[Positions, torch.Tensor]:
    """A row has the move where the network's rows have the komi."""
    positions = Positions.of(torch.from_numpy(rows).to(device))
    sources = symmetries(positions.lines, device)[symmetry]
    targets = F.pad(sources.argsort(), (0, 1), value=len(sources))
    return positions._replace(planes=positions.planes[:, sources]), targets[positions.komi.long()]


@torch.no_grad()
def export(student: Student, row: np.ndarray) -> None:
    """With its answer to one position, for the kernel's test."""
    (PROJECT / "assets/imitator.bin").write_bytes(quantise(student.cpu()))
    network.cpu()
    positions = Positions.of(torch.from_numpy(row[None].copy()))
    logits = [round(logit, 3) for logit in logits_of(student, positions, torch.float32)[0].tolist()]
    answer = {"planes": positions.planes[0].tolist(), "scalars": positions.scalars[0].tolist(), "logits": logits}
    (PROJECT / "src/engine/net/imitator-answer.jsonl").write_text(json.dumps(answer, separators=(",", ":")) + "\n")


def main(work: Path) -> None:
    dice = np.random.default_rng(1)
    torch.manual_seed(1)
    files = {lines: work / f"people.{lines}.rows" for lines in POSITIONS_PER_BATCH}
    rows = {lines: np.memmap(file, np.int32, "r").reshape(-1, row_length(lines)) for lines, file in files.items() if file.exists()}
    batches = [
        (lines, chosen)
        for lines, table in rows.items()
        for chosen in np.array_split(dice.permutation(len(table)), max(1, len(table) // POSITIONS_PER_BATCH[lines]))
    ]
    dice.shuffle(batches)
    del batches[MOST_STEPS:]
    learner = Learner(work / "imitator.pt", beginning(), losses, {"surprise": 1.0, "first choice": 0.0})
    while learner.steps < len(batches):
        started, (lines, chosen) = time.monotonic(), batches[learner.steps]
        learner.steps += 1
        learner.set_pace(min(learner.steps / WARM_UP_STEPS, (1 - learner.steps / len(batches)) / COOLING, 1))
        learner.learn(*batch_of(rows[lines][chosen], learner.steps % 8))
        learner.seconds += time.monotonic() - started
        if learner.steps % STEPS_PER_CHECKPOINT == 0 or learner.steps == len(batches):
            learner.save()
    export(learner.student, rows[9][20])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
