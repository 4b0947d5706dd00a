import type { Level, RuleName } from './levels.ts';
import { restraintOn } from './modesty.ts';
import { RULE_NAMES, RULES } from './rulebook.ts';
import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';
import { FITTED } from './weights.ts';

/** What a level thinks of a move. */
export interface Opinion {
  readonly spot: Spot;
  /** What each rule that applies adds to the score. */
  readonly votes: ReadonlyMap<RuleName, number>;
  readonly score: number;
}

const WEIGHTS = new Map(RULE_NAMES.map((name) => [name, parseWeights(FITTED[name])]));

function parseWeights(table: string): Map<string, number> {
  return new Map([...table.matchAll(/(\S+)=(\S+)/g)].map(([, name, weight]) => [name, Number(weight)]));
}

export function opinionOf(scene: Scene, spot: Spot, level: Level): Opinion {
  const votes = new Map<RuleName, number>();
  let score = level.modesty ? -restraintOn(scene, spot, level.modesty) : 0;
  for (const [name, weights] of WEIGHTS) {
    const cases = RULES[name](scene, spot);
    if (cases.length === 0) continue;
    // A case that was too rare to fit weighs nothing.
    const fitted = cases.reduce((sum, found) => sum + (weights.get(found) ?? 0), 0);
    const vote = (level.knows[name] ?? 1) * fitted + (level.likes[name] ?? 0);
    votes.set(name, vote);
    score += vote;
  }
  return { spot, votes, score };
}
