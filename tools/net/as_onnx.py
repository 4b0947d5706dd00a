"""Writes the shipped network into a folder as ONNX files, for `bench/network.ts` to run on another runtime."""

import sys
from pathlib import Path

import torch

from positions import PLANES, SCALARS
from weights import NETWORK, restore

NAMES = {"input_names": ["image", "scalars", "komi"], "output_names": ["logits", "ownership", "margin", "winning"]}


def main(folder: Path) -> None:
    student = restore(NETWORK.read_bytes())
    student.forward = lambda image, scalars, komi: student.read(image, scalars, komi)
    folder.mkdir(parents=True, exist_ok=True)
    for lines in (9, 19):
        inputs = (torch.zeros(1, PLANES, lines, lines), torch.zeros(1, SCALARS), torch.zeros(1))
        torch.onnx.export(student, inputs, folder / f"{lines}.onnx", dynamo=False, **NAMES)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
