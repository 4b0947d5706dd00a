import { Grid, type Vertex } from '../board/grid.ts';
import { DOUBT, spreadAt } from '../search/puct-tree.ts';

/** The move that solves a problem is often one that a player would not think of, so priors are flattened by this power. */
const FLATTENING = 0.5;
const PASS_PRIOR = 0.02;

/** A move that has been tried. */
export interface Link {
  readonly move: Vertex;
  readonly to: Spot;
  /** Fewer than those of `to`, if other lines lead there too. */
  visits: number;
}

/** A position in a local search. Lines that reach the same stones in another order share it. */
export class Spot {
  /** For the side to play, from 0 to 1. */
  value: number;
  visits = 1;
  /** Whether the line that is being walked has been here. */
  isOnLine = false;
  /** Likeliest first. */
  readonly moves: Int16Array;
  /** For the first of `moves`, in their order. */
  readonly links: Link[] = [];
  private readonly priors: Float32Array;
  private readonly firstValue: number;

  /** It keeps the `most` likeliest of the moves, among which `Grid.None` is a pass. `priors` are by vertex. */
  constructor(value: number, moves: readonly Vertex[], priors: Float32Array, most = moves.length) {
    const total = moves.reduce((sum, move) => sum + (move === Grid.None ? 0 : priors[move] ** FLATTENING), 0);
    const priorOf = (move: Vertex): number =>
      move === Grid.None ? PASS_PRIOR : priors[move] ** FLATTENING / (total || 1);
    const ranked = moves.toSorted((a, b) => priorOf(b) - priorOf(a));
    this.moves = Int16Array.from(ranked.filter((move, place) => place < most || move === Grid.None));
    this.priors = Float32Array.from(this.moves, priorOf);
    this.value = this.firstValue = value;
  }

  /** The most visited first. */
  get bestLinks(): Link[] {
    return this.links.toSorted((a, b) => b.visits - a.visits);
  }

  /** The place among `moves` of the one that is most worth a visit, by the PUCT rule. */
  select(exploration: number): number {
    const { links, priors, value } = this;
    const spread = spreadAt(value);
    const pull = exploration * spread * Math.sqrt(this.visits);
    const tried = links.reduce((sum, _, place) => sum + priors[place], 0);
    const urges = links.map(({ to, visits }, place) => 1 - to.value + (pull * priors[place]) / (1 + visits));
    if (links.length < priors.length)
      urges.push(value - DOUBT * spread * Math.sqrt(tried) + pull * priors[links.length]);
    return urges.indexOf(Math.max(...urges));
  }

  /** Works the value out afresh, since other lines may have changed those that follow. */
  settle(): void {
    let [weight, total] = [1, this.firstValue];
    for (const { to, visits } of this.links) {
      weight += visits;
      total += visits * (1 - to.value);
    }
    this.value = total / weight;
  }
}
