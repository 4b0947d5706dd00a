"""Writes a student's running average as `assets/network.bin`, for `refit.py` to finish."""

import sys
from pathlib import Path

import torch

from student import Student
from weights import NETWORK, quantise


@torch.no_grad()
def main(work: Path, shape: str) -> None:
    student = Student(shape).requires_grad_(False)
    student.load_state_dict(torch.load(work / f"{shape}.pt", map_location="cpu")["average"])
    NETWORK.write_bytes(quantise(student))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
