import { expose } from 'comlink';
import { appraise } from '../../coach/appraise.ts';
import type { Finding } from '../../coach/review/findings.ts';
import { reviewLine } from '../../coach/review/review.ts';
import { watchSwarm } from '../../coach/swarm-watch.ts';
import { positionOf } from '../../rules/record.ts';
import type { Analyst } from './analyst.ts';

let review: Iterator<Finding, undefined> | undefined;

expose({
  async beginReview(line) {
    review = reviewLine(line);
  },
  nextFinding: async () => review?.next().value ?? { progress: 1 },
  appraise: async (record) => appraise(positionOf(record)),
  watchSwarm: async (record, seed) => watchSwarm(positionOf(record), seed),
} satisfies Analyst);
