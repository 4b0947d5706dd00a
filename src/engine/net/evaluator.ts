import { orientationsOf } from '../../rules/orientations.ts';
import type { Size } from '../../rules/point.ts';
import { type Dice, DiceField } from '../board/dice.ts';
import type { FastBoard } from '../board/fast-board.ts';
import { Grid, signOf } from '../board/grid.ts';
import type { Evaluation, Evaluator } from '../evaluator.ts';
import type { Random } from '../random.ts';
import { Inputs } from './inputs.ts';
import type { Network } from './network.ts';

/**
 * The network as an `Evaluator`. It is shown each position in a random orientation, so that its slips
 * average out over a search, and so that the seed varies a game.
 */
export class NetworkEvaluator implements Evaluator {
  readonly cost = 10;
  readonly opinions = 8;
  private readonly network: Network;
  private readonly random: Random;
  private readonly inputs: Inputs;
  private readonly shown: Pick<Inputs, 'planes' | 'scalars'>;
  private readonly orientations: readonly Int16Array[];
  private readonly priors = new Float32Array(Grid.Limit);
  private readonly ownership: Float32Array;
  private firstOrientation: number | undefined;

  constructor(network: Network, size: Size, random: Random) {
    this.network = network;
    this.random = random;
    this.inputs = new Inputs(size);
    this.shown = { planes: this.inputs.planes.slice(), scalars: this.inputs.scalars };
    this.orientations = orientationsOf(size);
    this.ownership = new Float32Array(size.width * size.height);
  }

  evaluate(board: FastBoard, komi: number, dice: Dice): Evaluation {
    const { network, inputs, shown, priors, ownership } = this;
    const { vertices, toPlay } = board;
    const shownAt = this.orientationFor(dice);
    inputs.describe(board, komi, dice);
    for (let point = 0; point < vertices.length; point++) shown.planes[shownAt[point]] = inputs.planes[point];
    network.run(board.size, shown);

    const sign = signOf(toPlay);
    let total = Math.exp(network.logits[vertices.length]);
    priors[Grid.None] = total;
    for (let point = 0; point < vertices.length; point++) {
      const weight = board.isLegal(vertices[point], toPlay) ? Math.exp(network.logits[shownAt[point]]) : 0;
      priors[vertices[point]] = weight;
      total += weight;
      ownership[point] = sign * network.ownership[shownAt[point]];
    }
    priors[Grid.None] /= total;
    for (const vertex of vertices) priors[vertex] /= total;
    const margin = network.margin - sign * komi;
    const winRate = 1 / (1 + Math.exp(-network.winningBias - network.sureness * margin));
    return { priors, winRate, margin, ownership };
  }

  /**
   * Aims differ by less than the orientations do, and a search compares them on few evaluations. So with dice all
   * positions of one turn are shown the same way.
   */
  private orientationFor(dice: Dice): Int16Array {
    const { orientations, random } = this;
    if (!dice.inPlay()) return random.pick(orientations);
    this.firstOrientation ??= random.below(orientations.length);
    return orientations[(this.firstOrientation + 3 * dice.state[DiceField.TurnsLeft]) % orientations.length];
  }
}
