"""Fits the last layers of `assets/network.bin` to the teacher again, and compares the result with it.

Rounding the weights to bytes shifts every point's ownership a little, and all the same way. The lead is their sum, so
on 19x19 it would be off by ten points. Only the rows for ownership, lead and winning change here. The policy and the
trunk, on which the imitator builds, stay as they are.
"""

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch

from exam import examine, exams, replayed_rows
from learner import LOSS_WEIGHTS, outcome_losses
from positions import PLANES, Positions, unpack
from student import Student
from tables import DICE_TEMPERATURE, Games, draw, label, outcome
from teacher import Teacher
from weights import NETWORK, PROJECT, quantise, restore

# By board size: the games, the positions from each, and the weight of the lesson.
PLAIN = {7: (128, 8, 0.2), 9: (1024, 8, 1.0), 13: (64, 10, 0.2), 19: (192, 12, 1.0)}
FRISBEE = {9: (192, 100, 1.0), 13: (24, 150, 0.2), 19: (12, 300, 0.3)}
BATCHES = 32
OUTCOME_WEIGHTS = torch.tensor([LOSS_WEIGHTS[part] for part in ("ownership", "margin", "winning")])


class Lesson(NamedTuple):
    """Positions with what the last layers are given for each. `outcomes` labels those at some places."""

    weight: float
    rows: torch.Tensor
    features: torch.Tensor
    outcomes: Callable[[torch.Tensor], torch.Tensor]


def features_of(student: Student, positions: Positions) -> torch.Tensor:
    return student.body(unpack(positions.planes, student.bits, positions.lines, torch.float32), positions.scalars)[1]


def plain_lesson(student: Student, teacher: Teacher, work: Path, lines: int) -> Lesson:
    seats, count, weight = PLAIN[lines]
    rows, features, outcomes = replayed_rows(work, "replay", lines, seats, count), [], []
    for positions in map(Positions.of, rows.split(128)):
        features.append(features_of(student, positions))
        outcomes.append(label(teacher, positions, student.outputs(features[-1], positions.komi)[2])[1])
    return Lesson(weight, rows, torch.cat(features), torch.cat(outcomes).__getitem__)


def frisbee_lesson(student: Student, work: Path, lines: int) -> Lesson:
    """The teacher knows no dice, so a position's label is what the student makes of the next one."""
    seats, turns, weight = FRISBEE[lines]
    games, rows, features = Games(work, "frisbee", lines, seats), [], []
    for _ in range(turns):
        rows.append(games.receive().clone())
        positions = Positions.of(rows[-1])
        features.append(features_of(student, positions))
        logits = positions.only_legal(student.outputs(features[-1], positions.komi)[0])
        games.advice.copy_(draw(logits, DICE_TEMPERATURE)[:, None])
        games.send()
    games.close()
    rows, features = torch.cat(rows), torch.cat(features)
    thrown = Positions.of(rows[:-seats]).have_dice.nonzero()[:, 0]

    @torch.no_grad()
    def outcomes(chosen: torch.Tensor) -> torch.Tensor:
        after = thrown[chosen] + seats
        _, ownership, margin, winning = student.outputs(features[after], Positions.of(rows[after]).komi)
        return -outcome(ownership.tanh(), margin, winning)

    return Lesson(weight, rows[thrown], features[thrown], outcomes)


def fit(student: Student, weights: list[torch.Tensor], lessons: list[Lesson], steps: int, rate: float) -> None:
    optimiser = torch.optim.Adam([weight.requires_grad_() for weight in weights])
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = rate * (1 - step / steps)
        optimiser.zero_grad()
        for weight, rows, features, outcomes in lessons:
            chosen = torch.randint(len(rows), (len(rows) // BATCHES,))
            positions = Positions.of(rows[chosen])
            losses = outcome_losses(student.outputs(features[chosen], positions.komi), positions, outcomes(chosen))
            (weight * losses @ OUTCOME_WEIGHTS).backward()
        optimiser.step()
    student.requires_grad_(False)


def answers(student: Student, work: Path, lines: int) -> dict:
    """For the kernel's test: a position from the middle game, with discs in play on the smaller boards."""
    positions = Positions.of(replayed_rows(work, "exam", lines, 1, 5)[-1:])
    positions.scalars[:, 2:] = 0.5 * (lines < 19)
    logits, ownership, margin, winning = student(positions)
    listed = lambda values: [round(value, 3) for value in values.flatten().tolist()]
    return {
        "lines": lines,
        "planes": (positions.planes[0] % (1 << PLANES)).tolist(),
        "scalars": listed(positions.scalars),
        "komi": positions.komi.item(),
        "logits": listed(logits),
        "ownership": listed(ownership.tanh()),
        "margin": listed(margin)[0],
        "winRate": listed(winning.sigmoid())[0],
    }


def main(work: Path, teacher: Teacher) -> None:
    random.seed(1)
    torch.manual_seed(1)
    student = restore(NETWORK.read_bytes())
    lessons = [plain_lesson(student, teacher, work, lines) for lines in PLAIN]
    lessons += [frisbee_lesson(student, work, lines) for lines in FRISBEE]
    biases = [student.points_bias, student.whole_bias]
    fit(student, [student.points, student.whole, *biases], lessons, 800, 0.01)
    # The biases are shipped unrounded, so they can make up for this rounding too.
    quantise(student)
    fit(student, biases, lessons, 300, 0.001)
    NETWORK.write_bytes(quantise(student))

    cases = [json.dumps(answers(student, work, lines), separators=(",", ":")) for lines in (9, 19)]
    (PROJECT / "src/engine/net/answers.jsonl").write_text("\n".join(cases) + "\n")
    for lines, rows in exams(work, 4):
        print(f"The shipped network on {lines}x{lines}: {examine(student, teacher, rows)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Teacher(sys.argv[2], torch.device("cpu")))
