"""Distils students from the teacher. `run.ts` prepares the work folder and starts this."""

import argparse
import random
import time
from pathlib import Path

import torch

from exam import examine, exams
from graphs import recorded
from learner import Learner
from student import Student
from tables import STRETCH, Games, Table
from teacher import Teacher

# Games in progress, by board size. They set each size's share of the training too.
SEATS = {5: 128, 6: 96, 7: 256, 8: 64, 9: 3072, 11: 96, 13: 256, 15: 48, 19: 448}
POINTS_PER_BATCH = 72_000
# Without a GPU both are divided by this.
SMALLER_ON_CPU = 16
# How often a labelled position is trained on, on average.
REUSE = 4
# Rounds before the first step, so that the games have left their openings. A CPU waits only for the first to be stored.
HEAD_START = 130
WARM_UP_STEPS = 400
# The learning rate falls to nothing over this last share of the time.
COOLING = 0.65
SECONDS_PER_CHECKPOINT = 30


def play_round(tables: list[Table], device: torch.device) -> None:
    for table in tables:
        table.start_round()
    if device.type == "cuda":
        torch.cuda.synchronize()
    for table in tables:
        table.end_round()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("teacher")
    parser.add_argument("--shapes", nargs="+", required=True, help="the first also plays in the practice games")
    parser.add_argument("--minutes", type=float, required=True, help="the length of the whole training")
    parser.add_argument("--pause-after", type=float, default=float("inf"), metavar="SECONDS")
    args = parser.parse_args()
    started = time.monotonic()

    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.backends.cudnn.benchmark = True
    scale = 1 if device.type == "cuda" else SMALLER_ON_CPU
    teacher = Teacher(args.teacher, device)
    learners = [Learner(args.work / f"{shape}.pt", Student(shape).to(device)) for shape in args.shapes]
    first = learners[0]
    random.seed(first.steps)
    torch.manual_seed(first.steps)
    games = {lines: Games(args.work, "practice", lines, seats // scale, scale == 1) for lines, seats in SEATS.items()}
    tables = [Table(games[lines], lines, teacher, first.student) for lines in SEATS]
    for _ in range(HEAD_START if scale == 1 else STRETCH + 1):
        play_round(tables, device)

    def lesson(table: Table):
        def teach() -> None:
            batch = table.sample(POINTS_PER_BATCH // scale // table.lines**2)
            for learner in learners:
                learner.learn(*batch)

        return recorded(teach, device)

    lessons = [lesson(table) for table in tables]
    points = [table.seats * table.lines**2 for table in tables]
    steps_per_round = round(REUSE * sum(points) * scale / POINTS_PER_BATCH)
    steps, last, saved = 0, time.monotonic(), time.monotonic()
    while first.seconds < 60 * args.minutes and last - started < args.pause_after:
        left = 1 - first.seconds / (60 * args.minutes)
        steps += steps_per_round
        for learner in learners:
            learner.set_pace(min(steps / WARM_UP_STEPS, left / COOLING, 1))
        for teach in random.choices(lessons, points, k=steps_per_round):
            teach()
        play_round(tables, device)
        took, last = time.monotonic() - last, time.monotonic()
        for learner in learners:
            learner.seconds += took
            learner.steps += steps_per_round
        if last - saved > SECONDS_PER_CHECKPOINT:
            saved = last
            checkpoint(learners)

    checkpoint(learners)
    print(f"Labelled {sum(table.rounds * table.seats for table in tables):,} positions since the last start.")
    for table in tables:
        table.games.close()
    for lines, rows in exams(args.work, scale):
        for learner in learners:
            print(f"{learner.name} on {lines}x{lines}: {examine(learner.average, teacher, rows)}")


def checkpoint(learners: list[Learner]) -> None:
    for learner in learners:
        learner.save()


if __name__ == "__main__":
    main()
