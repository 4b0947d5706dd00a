"""Writes a student's running average as `assets/network.bin`, for `refit.py` to finish."""

import argparse
from pathlib import Path

import torch

from exam import replayed_rows
from positions import Positions, unpack
from student import Student
from weights import NETWORK, quantise


def write_onnx(student: Student, work: Path, lines: int) -> None:
    """The same network for `bench/network.ts` to run on another runtime."""
    positions = Positions.of(replayed_rows(work, "exam", lines, 1, 1))
    image = unpack(positions.planes, student.bits, lines, torch.float32).contiguous()
    student.forward = student.read
    names = {"input_names": ["image", "scalars", "komi"], "output_names": ["logits", "ownership", "margin", "winning"]}
    torch.onnx.export(student, (image, positions.scalars, positions.komi), work / f"{lines}.onnx", dynamo=False, **names)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("shape")
    parser.add_argument("--onnx", action="store_true", help="also write ONNX files into the work folder")
    args = parser.parse_args()
    student = Student(args.shape).requires_grad_(False)
    student.load_state_dict(torch.load(args.work / f"{args.shape}.pt", map_location="cpu")["average"])
    NETWORK.write_bytes(quantise(student))
    for lines in (9, 19) if args.onnx else ():
        write_onnx(student, args.work, lines)


if __name__ == "__main__":
    main()
