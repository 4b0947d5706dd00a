"""Skipstone's network. `src/engine/net/network.ts` runs the same layers in the same order."""

import torch
import torch.nn.functional as F
from torch import nn

from positions import PLANES, SCALARS, Positions, unpack


def pool(x: torch.Tensor) -> torch.Tensor:
    """Each channel's mean, that mean weighted by the size of the board, and its maximum."""
    mean = x.mean((2, 3), dtype=torch.float32)
    return torch.cat([mean, mean * ((x.shape[2] * x.shape[3]) ** 0.5 - 12) / 8, x.amax((2, 3)).float()], 1)


class Student(nn.Module):
    """Residual blocks with no normalisation: batches hold one board size each, and would disagree about it.

    Every weight is a matrix with a row for each output. Layers of one shape are stacked, so that the
    optimiser treats them in one go. The head is the first half of one more block.
    """

    def __init__(self, shape: str) -> None:
        super().__init__()
        self.blocks, self.width = blocks, width = tuple(map(int, shape.split("x")))
        self.pooling = [block for block in range(blocks + 1) if block % 3 == 2 or block == blocks]
        drawn = lambda *size, gain=1.0: nn.Parameter(torch.randn(size) * gain / size[-1] ** 0.5)
        zeros = lambda *size: nn.Parameter(torch.zeros(size))
        self.stem, self.scalars, self.stem_bias = drawn(width, 9 * PLANES), drawn(width, SCALARS, gain=0.3), zeros(width)
        self.convs, self.biases = drawn(2 * blocks + 1, width, 9 * width), zeros(blocks + 1, width)
        self.convs.data[1::2] *= 0.1
        # The last of these is the hidden layer of the outputs for the whole board.
        self.pools, self.hidden_bias = drawn(len(self.pooling) + 1, width, 3 * width, gain=0.2), zeros(width)
        self.points, self.points_bias = drawn(3, width, gain=0.1), zeros(3)
        self.whole, self.whole_bias = drawn(3, width, gain=0.1), zeros(3)
        self.register_buffer("bits", torch.arange(PLANES), persistent=False)

    def forward(self, positions: Positions) -> tuple[torch.Tensor, ...]:
        """Move logits, ownership before its tanh, margin before komi, and logit of winning."""
        dtype = torch.bfloat16 if self.stem.is_cuda else torch.float32
        return self.read(unpack(positions.planes, self.bits, positions.lines, dtype), positions.scalars, positions.komi)

    def body(self, image: torch.Tensor, scalars: torch.Tensor, base: torch.Tensor | float = 0) -> tuple[torch.Tensor, ...]:
        """The trunk after the last block, and what the head makes of it. `base` is another network's trunk to build on."""

        def conv(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor:
            y = F.conv2d(x, weight.view(self.width, 3, 3, -1).permute(0, 3, 1, 2), padding=1)
            return y if bias is None else y + bias.to(y.dtype)[..., None, None]

        convs, pools = iter(self.convs.to(image.dtype).unbind()), iter(self.pools.unbind())
        trunk = base + conv(image, self.stem.to(image.dtype), F.linear(scalars, self.scalars, self.stem_bias))
        for block, bias in enumerate(self.biases.unbind()):
            x = trunk.relu()
            x = conv(x, next(convs), F.linear(pool(x), next(pools), bias) if block in self.pooling else bias).relu_()
            if block < self.blocks:
                trunk = trunk + conv(x, next(convs))
        return trunk, x

    def read(self, image: torch.Tensor, scalars: torch.Tensor, komi: torch.Tensor, base=0) -> tuple[torch.Tensor, ...]:
        return self.outputs(self.body(image, scalars, base)[1], komi)

    def outputs(self, x: torch.Tensor, komi: torch.Tensor) -> tuple[torch.Tensor, ...]:
        by_point = F.linear(x.permute(0, 2, 3, 1).flatten(1, 2).float(), self.points, self.points_bias)
        hidden = F.linear(pool(x), self.pools[-1], self.hidden_bias).relu()
        moves, ownership, corrections = by_point.unbind(2)
        passing, bias, sureness = F.linear(hidden, self.whole, self.whole_bias).unbind(1)
        margin = (ownership.detach().tanh() + corrections / 8).sum(1)
        # Winning follows from the margin and how sure that is, so it stays sensible at any komi.
        winning = bias + F.softplus(sureness - 1) * (margin.detach() + komi)
        return torch.cat([moves, passing[:, None]], 1), ownership, margin, winning

    def layers(self) -> list[tuple[torch.Tensor, torch.Tensor]]:
        """Each weight with its bias, in the order of use."""
        none, convs, pools = torch.zeros(self.width), iter(self.convs), iter(self.pools)
        layers = [(self.scalars, none), (self.stem, self.stem_bias)]
        for block, bias in enumerate(self.biases):
            layers += [(next(pools), none)] if block in self.pooling else []
            layers += [(next(convs), bias)]
            layers += [(next(convs), none)] if block < self.blocks else []
        return layers + [(self.points, self.points_bias), (next(pools), self.hidden_bias), (self.whole, self.whole_bias)]
