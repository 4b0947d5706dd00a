import { MAX_LINES, type Size, square } from '../../rules/point.ts';
import { type Inputs, Scalar } from './inputs.ts';
import { type Arithmetic, type Convolution, type Dense, Kernel } from './kernel.ts';
import { HEAD_OUTPUTS, type Opening, PLANES, POOLED_FIGURES, type Weights } from './weights.ts';
import { FREQUENCIES } from './winograd.ts';

const TILE = 3;
const tilesOn = ({ width, height }: Size): number => Math.ceil(width / TILE) * Math.ceil(height / TILE);
const MOST_TILES = tilesOn(square(MAX_LINES));
const MOST_POINTS_WITH_RIM = (TILE * Math.ceil(MAX_LINES / TILE) + 2) ** 2;
/** The margin is the sum of the ownership, with a correction at each point that counts this much. */
const CORRECTION = 1 / 8;

/**
 * The residual network, layer by layer as `tools/net/student.py` has it. One instance serves every board size, and
 * keeps nothing from one `run` to the next. Its outputs are for the side to play.
 */
export class Network {
  /** By point, and then for a pass. Illegal moves have meaningless ones. */
  readonly logits = new Float32Array(MAX_LINES ** 2 + 1);
  /** By point, from 1 (the mover's) to -1. */
  readonly ownership = new Float32Array(MAX_LINES ** 2);
  /** In area, before komi. */
  margin = 0;
  /** The logit of winning is `winningBias + sureness * margin`. */
  winningBias = 0;
  sureness = 0;

  private readonly arithmetic: Arithmetic;
  private readonly layers: Weights<Dense, Convolution>;
  private readonly planes: Int16Array;
  private readonly roundedPlanes: Int16Array;
  private readonly rounded: Int16Array;
  private readonly scalars: Float32Array;
  private readonly trunk: Float32Array;
  private readonly branch: Float32Array;
  private readonly pooled: Float32Array;
  private readonly vector: Float32Array;
  private readonly outputs: Float32Array;
  private readonly spectra: Int16Array;
  private readonly products: Float32Array;
  private size: Size = { width: 0, height: 0 };
  private sizeWeight = 0;

  constructor(module: WebAssembly.Module, weights: Weights) {
    const kernel = new Kernel(module);
    const { channels } = weights;
    const opening = ({ pool, first }: Opening): Opening<Dense, Convolution> => ({
      pool: pool && kernel.dense(pool),
      first: kernel.convolution(first),
    });
    this.arithmetic = kernel.arithmetic;
    this.layers = {
      channels,
      scalars: kernel.dense(weights.scalars),
      stem: kernel.convolution(weights.stem),
      blocks: weights.blocks.map((block) => ({
        ...opening(block),
        second: kernel.convolution(block.second),
      })),
      head: opening(weights.head),
      byPoint: kernel.dense(weights.byPoint),
      hidden: kernel.dense(weights.hidden),
      whole: kernel.dense(weights.whole),
    };
    this.planes = kernel.shorts(MAX_LINES ** 2);
    this.roundedPlanes = kernel.shorts(MOST_POINTS_WITH_RIM * PLANES);
    this.rounded = kernel.shorts(MOST_POINTS_WITH_RIM * channels);
    this.scalars = kernel.floats(Scalar.Count);
    this.trunk = kernel.floats(MOST_TILES * TILE * TILE * channels);
    this.branch = kernel.floats(this.trunk.length);
    this.pooled = kernel.floats(POOLED_FIGURES * channels);
    this.vector = kernel.floats(channels);
    this.outputs = kernel.floats(HEAD_OUTPUTS);
    this.spectra = kernel.shorts(FREQUENCIES * MOST_TILES * channels);
    this.products = kernel.floats(this.spectra.length);
  }

  /** With a `base`, which has just run on the same board, this network's layers build on the other's trunk. */
  run(size: Size, { planes, scalars }: Pick<Inputs, 'planes' | 'scalars'>, base?: Network): void {
    const { arithmetic, layers, trunk, branch, roundedPlanes } = this;
    this.fit(size);
    this.planes.set(planes);
    this.scalars.set(scalars);
    arithmetic.unpack(this.planes.byteOffset, roundedPlanes.byteOffset);
    const biases = this.biasesFrom(this.scalars, layers.scalars, layers.stem);
    if (base) trunk.set(base.trunk.subarray(0, tilesOn(size) * TILE * TILE * layers.channels));
    this.convolve(layers.stem, roundedPlanes, 1, biases, trunk, base ? 'add' : 'start');
    for (const block of layers.blocks) {
      this.open(block);
      this.convolve(block.second, this.rounded, this.activate(branch), block.second.biases, trunk, 'add');
    }
    this.open(layers.head);
    this.readPoints();
    this.readWhole();
  }

  private fit(size: Size): void {
    const { width, height } = size;
    if (width === this.size.width && height === this.size.height) return;
    this.size = size;
    this.sizeWeight = (Math.sqrt(width * height) - 12) / 8;
    this.roundedPlanes.fill(0);
    this.rounded.fill(0);
    this.arithmetic.open(
      width,
      height,
      this.layers.channels,
      this.spectra.byteOffset,
      this.products.byteOffset,
    );
  }

  /** From the trunk into the branch. */
  private open({ pool, first }: Opening<Dense, Convolution>): void {
    const unit = this.activate(this.trunk);
    const biases = pool ? this.biasesFrom(this.pooled, pool, first) : first.biases;
    this.convolve(first, this.rounded, unit, biases, this.branch, 'activate');
  }

  /** Pools and rounds the positive part of an image, and returns the unit of the rounding. */
  private activate({ byteOffset: image }: Float32Array): number {
    const largest = this.arithmetic.pool(image, this.pooled.byteOffset, this.sizeWeight);
    return this.arithmetic.round(image, this.rounded.byteOffset, largest);
  }

  private convolve(
    { depth, weights, scales }: Convolution,
    { byteOffset: from }: Int16Array,
    unit: number,
    biases: number,
    { byteOffset: to }: Float32Array,
    how: 'start' | 'add' | 'activate',
  ): void {
    const floor = how === 'activate' ? 0 : Number.NEGATIVE_INFINITY;
    this.arithmetic.convolve(from, depth, unit, weights, scales, biases, to, how === 'add', floor);
  }

  /** A convolution's biases, with what a dense layer makes of some figures added to them. */
  private biasesFrom(
    figures: Float32Array,
    { weights, rows, columns }: Dense,
    { biases }: Convolution,
  ): number {
    this.arithmetic.dense(figures.byteOffset, this.vector.byteOffset, weights, biases, rows, columns);
    return this.vector.byteOffset;
  }

  private apply({ weights, biases, rows, columns }: Dense, from: number, to: Float32Array): void {
    this.arithmetic.dense(from, to.byteOffset, weights, biases, rows, columns);
  }

  private readPoints(): void {
    const { outputs, layers } = this;
    const { width, height } = this.size;
    const image = this.branch.byteOffset;
    const across = TILE * Math.ceil(width / TILE);
    let margin = 0;
    for (let row = 0, point = 0; row < height; row++) {
      for (let column = 0; column < width; column++, point++) {
        this.apply(layers.byPoint, image + 4 * layers.channels * (row * across + column), outputs);
        this.logits[point] = outputs[0];
        this.ownership[point] = Math.tanh(outputs[1]);
        margin += this.ownership[point] + CORRECTION * outputs[2];
      }
    }
    this.margin = margin;
  }

  private readWhole(): void {
    const { outputs, layers, pooled, vector, size } = this;
    this.arithmetic.pool(this.branch.byteOffset, pooled.byteOffset, this.sizeWeight);
    this.apply(layers.hidden, pooled.byteOffset, vector);
    for (let channel = 0; channel < vector.length; channel++) vector[channel] = Math.max(0, vector[channel]);
    this.apply(layers.whole, vector.byteOffset, outputs);
    this.logits[size.width * size.height] = outputs[0];
    this.winningBias = outputs[1];
    this.sureness = Math.log1p(Math.exp(outputs[2] - 1));
  }
}
