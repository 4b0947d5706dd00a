"""Compares a student with the teacher, in games that were kept out of the training."""

from collections.abc import Iterator
from pathlib import Path

import torch

from positions import Positions
from student import Student
from tables import Games, label
from teacher import Teacher


def replayed_rows(work: Path, purpose: str, lines: int, seats: int, count: int) -> torch.Tensor:
    """`count` positions for each seat, as many moves apart as the board has lines."""
    games, rows = Games(work, purpose, lines, seats), []
    for _ in range(count):
        for _ in range(lines):
            latest = games.receive().clone()
            games.send()
        rows.append(latest)
    games.close()
    return torch.cat(rows)


def exams(work: Path, smaller: int) -> Iterator[tuple[int, torch.Tensor]]:
    """Board sizes with their rows, of which there are `smaller` times fewer than a GPU is given."""
    for lines, seats in ((9, 1024), (19, 128)):
        if any(work.glob(f"*.{lines}.scripts")):
            yield lines, replayed_rows(work, "exam", lines, seats // smaller, 12)


@torch.no_grad()
def examine(student: Student, teacher: Teacher, rows: torch.Tensor) -> str:
    figures = []
    for batch in rows.to(student.stem.device).split(512):
        positions = Positions.of(batch)
        own_logits, ownership, margin, winning = student(positions)
        logits, outcomes = label(teacher, positions, margin)
        figures.append(torch.stack([
            positions.only_legal(own_logits).argmax(1) == logits.argmax(1),
            (margin - outcomes[:, -2]).abs(),
            (winning.sigmoid() - (outcomes[:, -1] + 1) / 2).abs(),
            (ownership.tanh() - outcomes[:, :-2]).abs().mean(1),
        ], 1))
    same, lead, winning, ownership = torch.cat(figures).mean(0).tolist()
    return f"{len(rows)} positions, same move {same:.1%}; off by {lead:.2f} points, {winning:.1%} to win, {ownership:.3f} in ownership"
