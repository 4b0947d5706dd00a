import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { square } from '../../rules/point.ts';
import { unwrap } from '../../rules/result.ts';
import { IMITATOR_WEIGHTS, NETWORK_KERNEL, NETWORK_WEIGHTS, readAsset } from '../assets.ts';
import { Random } from '../random.ts';
import { Kernel } from './kernel.ts';
import { loadNetwork } from './load.ts';
import { Network } from './network.ts';
import { readWeights } from './weights.ts';
import { WINOGRAD_GAIN } from './winograd.ts';

const LOUDEST = 1820;
const network = unwrap(await loadNetwork());
const file = await readAsset(NETWORK_WEIGHTS);
const imitatorFile = await readAsset(IMITATOR_WEIGHTS);
const code = await readAsset(NETWORK_KERNEL);
const answers = readFileSync(new URL('answers.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const largestGap = (expected, found) => Math.max(...expected.map((value, at) => Math.abs(value - found[at])));

describe('the network', () => {
  // Each board comes after the other one, whose activations must not linger beyond its edge.
  it.each([...answers, answers[0]])('answers as the training code does, on $lines lines', (expected) => {
    network.run(square(expected.lines), expected);
    const winning = network.winningBias + network.sureness * (network.margin + expected.komi);
    expect(largestGap(expected.logits, network.logits)).toBeLessThan(0.15);
    expect(largestGap(expected.ownership, network.ownership)).toBeLessThan(0.02);
    expect(Math.abs(network.margin - expected.margin)).toBeLessThan(0.2);
    expect(1 / (1 + Math.exp(-winning))).toBeCloseTo(expected.winRate, 1);
  });

  it('has an imitator that answers as the training code does, on its trunk', () => {
    const { planes, scalars, logits } = JSON.parse(
      readFileSync(new URL('imitator-answer.jsonl', import.meta.url), 'utf8'),
    );
    const imitator = new Network(new WebAssembly.Module(code), readWeights(imitatorFile));
    network.run(square(9), { planes, scalars: [0, 0, 0, 0] });
    imitator.run(square(9), { planes, scalars }, network);
    expect(largestGap(logits, imitator.logits)).toBeLessThan(0.15);
  });

  it.each([0, 1])('has no weights that could overflow a sum of the kernel, in file %i', (place) => {
    const { stem, blocks, head } = readWeights([file, imitatorFile][place]);
    const layers = [stem, head.first, ...blocks.flatMap(({ first, second }) => [first, second])];
    for (const { rows, columns, values } of layers) {
      for (let row = 0; row < rows; row++) {
        const weights = values.subarray(row * columns, (row + 1) * columns);
        const sumOf = (sign) => weights.reduce((sum, weight) => sum + Math.max(0, sign * weight), 0);
        expect(WINOGRAD_GAIN * LOUDEST * Math.max(sumOf(1), sumOf(-1))).toBeLessThan(2 ** 31);
      }
    }
  });

  it('is a small download', () => {
    expect(file.byteLength + imitatorFile.byteLength + code.byteLength).toBeLessThan(1_500_000);
  });

  it('refuses a file that is cut short, or is no network', () => {
    expect(() => readWeights(file.slice(0, -1))).toThrow();
    expect(() => readWeights(new TextEncoder().encode('<!doctype html><title>').buffer)).toThrow(
      'no network',
    );
  });
});

it('convolves exactly as the plain sum does, on a board of any shape', () => {
  const module = new WebAssembly.Module(code);
  const lines = fc.integer({ min: 2, max: 8 });
  fc.assert(
    fc.property(lines, lines, fc.integer(), (width, height, seed) => {
      const [random, kernel, depth] = [new Random(seed), new Kernel(module), 16];
      const values = Int8Array.from({ length: depth * 9 * depth }, () => random.below(255) - 127);
      const [scales, biases] = [new Float32Array(depth).fill(WINOGRAD_GAIN), new Float32Array(depth)];
      const layer = kernel.convolution({ rows: depth, columns: 9 * depth, values, scales, biases });
      const across = 3 * Math.ceil(width / 3);
      const [inputs, outputs] = [kernel.shorts(121 * depth), kernel.floats(81 * depth)];
      const inputAt = (x, y, channel) => ((y + 1) * (across + 2) + x + 1) * depth + channel;
      const cells = Array.from({ length: width * height * depth }, (_, index) => [
        Math.floor(index / depth) % width,
        Math.floor(index / depth / width),
        index % depth,
      ]);
      for (const cell of cells) inputs[inputAt(...cell)] = random.pick([0, LOUDEST, random.below(1024)]);
      const scratch = () => kernel.floats(25 * 9 * depth).byteOffset;
      kernel.arithmetic.open(width, height, depth, scratch(), scratch());
      const [from, to] = [inputs.byteOffset, outputs.byteOffset];
      kernel.arithmetic.convolve(from, depth, 1, layer.weights, layer.scales, layer.biases, to, true, 0);

      const plainSum = ([x, y, output]) =>
        values.subarray(output * 9 * depth, (output + 1) * 9 * depth).reduce((sum, weight, column) => {
          const tap = Math.floor(column / depth);
          return (
            sum + weight * inputs[inputAt(x + (tap % 3) - 1, y + Math.floor(tap / 3) - 1, column % depth)]
          );
        }, 0);
      expect(cells.map(([x, y, output]) => outputs[(y * across + x) * depth + output])).toEqual(
        cells.map((cell) => Math.fround(WINOGRAD_GAIN * plainSum(cell))),
      );
    }),
    { numRuns: 20 },
  );
});
