import { toPoint } from '../../engine/board/grid.ts';
import type { Point } from '../../rules/point.ts';
import { voteOf } from './custom.ts';
import { isBait } from './gift.ts';
import type { ByRule, Level } from './levels.ts';
import { restraintOn } from './restraint.ts';
import { RULE_NAMES, RULES } from './rulebook.ts';
import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';
import { FITTED } from './weights.ts';

/** What a level thinks of a move. */
export interface Opinion {
  readonly spot: Spot;
  readonly point: Point;
  /** What each rule that applies adds to the score, by its name. */
  readonly votes: ReadonlyMap<string, number>;
  /** What modesty takes off the score. */
  readonly restraint: number;
  readonly score: number;
}

/** The move that a level has settled on, and why. */
export interface Decision {
  readonly opinion: Opinion;
  readonly reason: string;
}

const WEIGHTS = new Map(RULE_NAMES.map((name) => [name, parseWeights(FITTED[name])]));

function parseWeights(table: string): Map<string, number> {
  return new Map([...table.matchAll(/(\S+)=(\S+)/g)].map(([, name, weight]) => [name, Number(weight)]));
}

/** `habits` are likings on top of the level's own. */
export function opinionOf(scene: Scene, spot: Spot, level: Level, habits: ByRule = {}): Opinion {
  const votes = new Map<string, number>();
  for (const [name, weights] of WEIGHTS) {
    const cases = RULES[name](scene, spot);
    if (cases.length === 0) continue;
    // A case that was too rare to fit weighs nothing.
    const fitted = cases.reduce((sum, found) => sum + (weights.get(found) ?? 0), 0);
    votes.set(name, (level.knows[name] ?? 1) * fitted + (level.likes[name] ?? 0) + (habits[name] ?? 0));
  }
  for (const rule of level.extraRules ?? [])
    votes.set(rule.name, (votes.get(rule.name) ?? 0) + voteOf(rule, scene, spot));
  const setsUpGift = level.gifts > 0 && isBait(scene, spot);
  const restraint = level.modesty && !setsUpGift ? restraintOn(scene, spot, level.modesty) : 0;
  let score = -restraint;
  for (const vote of votes.values()) score += vote;
  return { spot, point: toPoint(scene.board.size, spot.vertex), votes, restraint, score };
}
