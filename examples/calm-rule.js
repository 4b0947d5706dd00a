// A calm bot with one more rule, as a GTP engine: skipstone match "node examples/calm-rule.js" calm-3
import { createCalmBot } from 'skipstone/bots';
import { serveGtp } from 'skipstone/gtp';

/**
 * A score of 0 is no opinion, 3 a strong wish, and below 0 a dislike.
 * @type {import('skipstone/bots').CalmRule}
 */
const highRoad = {
  name: 'high-road',
  score: ({ position, line, touchesEnemy }) =>
    position.moveNumber < 10 && line >= 4 && !touchesEnemy ? 5 : 0,
};

await serveGtp({
  name: 'High road',
  version: '1',
  createBot: (seed) => createCalmBot({ level: 'calm-3', seed, rules: [highRoad] }),
});
