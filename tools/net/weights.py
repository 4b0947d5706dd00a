"""The shipped form of a network, a byte a weight."""

import struct
from pathlib import Path

import torch

from student import Student

PROJECT = Path(__file__).resolve().parents[2]
NETWORK = PROJECT / "assets/network.bin"
FORMAT_VERSION = 1


def quantise(student: Student) -> bytes:
    """The file that `src/engine/net/weights.ts` reads. The student is left with the rounded weights."""
    pooling = sum(1 << block for block in student.pooling)
    parts = [struct.pack("<4i", FORMAT_VERSION, student.blocks, student.width, pooling)]
    for weight, bias in student.layers():
        scales = weight.abs().amax(1, keepdim=True).clamp(min=1e-9) / 127
        rounded = (weight / scales).round()
        weight.copy_(rounded * scales)
        parts += [part.numpy().tobytes() for part in (scales, bias, rounded.to(torch.int8))]
    return b"".join(parts)


def restore(file: bytes) -> Student:
    """A frozen student with the weights of such a file."""
    _, blocks, width, _ = struct.unpack_from("<4i", file)
    student, rest = Student(f"{blocks}x{width}").requires_grad_(False), torch.frombuffer(bytearray(file[16:]), dtype=torch.int8)
    for weight, bias in student.layers():
        scales, biases, values, rest = rest.split([4 * len(weight)] * 2 + [weight.numel(), len(rest) - 8 * len(weight) - weight.numel()])
        weight.copy_(values.view_as(weight) * scales.view(torch.float32)[:, None])
        bias.copy_(biases.view(torch.float32))
    return student
