"""Writes a student's running average as `assets/network.bin`, and what it answers as a fixture for the kernel's test."""

import argparse
import json
from pathlib import Path

import torch

from exam import kept_out_rows
from positions import PLANES, Positions, unpack
from student import Student
from weights import PROJECT, quantise


def answers(student: Student, work: Path, lines: int) -> dict:
    """For a position from the middle game, with discs in play on the smaller boards."""
    positions = Positions.of(kept_out_rows(work, lines, 1, 5)[-1:])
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


def write_onnx(student: Student, work: Path, lines: int) -> None:
    """The same network for `bench/network.ts` to run on another runtime."""
    positions = Positions.of(kept_out_rows(work, lines, 1, 1))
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
    (PROJECT / "assets/network.bin").write_bytes(quantise(student))
    cases = [json.dumps(answers(student, args.work, lines), separators=(",", ":")) for lines in (9, 19)]
    (PROJECT / "src/engine/net/answers.jsonl").write_text("\n".join(cases) + "\n")
    for lines in (9, 19) if args.onnx else ():
        write_onnx(student, args.work, lines)


if __name__ == "__main__":
    main()
