import { Colony } from '../engine/ants/colony.ts';
import { toPoint } from '../engine/grid.ts';
import { areaKomi } from '../engine/komi.ts';
import { loadPosition } from '../engine/load.ts';
import { Random } from '../engine/random.ts';
import type { BotSettings } from './bot.ts';
import { Budget } from './budget.ts';
import { openMoves } from './open-moves.ts';
import type { Player } from './passing.ts';
import { territoryIn } from './territory.ts';

/** Ants between two looks at the clock. */
const BATCH = 4;
/** A point that goes the same way this consistently needs no more stones. */
const SETTLED = 0.85;
/** Choosing among the last chores comes on top of a full think, so it must be brief. */
const CHORE_SHARE = 0.1;

/** Sends ants for as long as the budget lasts, and plays the best of their trace. */
export function swarmPlayer(settings: BotSettings): Player {
  const random = new Random(settings.seed);
  return {
    async propose(position, options) {
      const budget = new Budget(position, settings, options);
      const { only } = options;
      const points = only ?? openMoves(position);
      if (points.length === 0) return { move: 'pass' };
      const colony = new Colony(loadPosition(position), points, areaKomi(position), random);
      do {
        for (let sent = 0; sent < BATCH; sent++) colony.sendAnt();
        await budget.breathe();
      } while (budget.spent(colony.ants) < (only ? CHORE_SHARE : 1));

      const move = toPoint(position.board.size, colony.best());
      const { ownership } = colony;
      const territory = territoryIn(position, ownership);
      const isIdle =
        territory[move] && points.every((point) => territory[point] && Math.abs(ownership[point]) > SETTLED);
      return { move: isIdle && !only ? 'pass' : move };
    },
  };
}
