import { toPoint } from '../../engine/grid.ts';
import { Random } from '../../engine/random.ts';
import { Search } from '../../engine/search/search.ts';
import { legalPoints, type Position } from '../../rules/position.ts';
import type { BotSettings, Choice } from '../bot.ts';
import type { Player, ProposalOptions } from '../passing.ts';
import { explain } from './explain.ts';
import type { Level } from './levels.ts';
import { type Opinion, opinionOf } from './opinion.ts';
import { Scene } from './scene.ts';
import { isSenseless } from './sense.ts';
import { spotAt } from './spot.ts';

/** Moves that score within this of each other are a matter of mood, so that games differ. */
const WHIM = 0.5;

export function calmPlayer(level: Level, { seed }: BotSettings): Player {
  const random = new Random(seed);
  return {
    propose(position: Position, { only }: ProposalOptions): Choice {
      const { size } = position.board;
      const scene = new Scene(position, random);
      const spots = (only ?? legalPoints(position))
        .map((point) => scene.board.vertices[point])
        .filter((vertex) => only || scene.board.isLegal(vertex, scene.side))
        .map((vertex) => spotAt(scene, vertex))
        .filter((spot) => only || !isSenseless(scene, spot));
      const ranked = spots
        .map((spot) => opinionOf(scene, spot, level))
        .map((opinion): Opinion => ({ ...opinion, score: opinion.score + WHIM * random.fraction() }))
        .sort((a, b) => b.score - a.score);
      if (ranked.length === 0) return { move: 'pass' };
      if (level.reads && ranked.length > 1) {
        const search = new Search(random, { nodes: 50_000 });
        const shortlist = ranked.slice(0, level.reads.moves).map(({ spot }) => toPoint(size, spot.vertex));
        search.start(position, shortlist);
        search.run(level.reads.playouts);
        const [{ move }] = search.candidates();
        if (move !== shortlist[0] && move !== 'pass') return { move, reason: 'read-ahead' };
      }
      return { move: toPoint(size, ranked[0].spot.vertex), reason: explain(ranked[0], ranked) };
    },
  };
}
