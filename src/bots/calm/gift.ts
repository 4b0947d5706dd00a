import { Random } from '../../engine/random.ts';
import type { Chain, Scene } from './scene.ts';
import type { Spot } from './spot.ts';

const MOST_STONES = 2;
/** Stones on which more points than this hang hold a group together, and are never given away. */
const MOST_STAKE = 8;

/**
 * The own chains in atari that a level leaves for the opponent to take. The dice are tied to the chain,
 * so a gift stays on offer until it is taken.
 */
export function giftsIn(scene: Scene, chance: number, seed: number): Chain[] {
  const inAtari = scene.chains.filter(({ isOwn, liberties }) => isOwn && liberties === 1);
  return inAtari.filter(({ stone, size, stake }) => {
    const sharesItsFate = scene
      .chainsBeside(scene.board.lastLiberty(stone))
      .some((chain) => chain.stone !== stone && chain.isOwn && chain.liberties <= 2);
    if (size > MOST_STONES || stake > MOST_STAKE || sharesItsFate) return false;
    return new Random(seed * 1024 + stone).fraction() < chance;
  });
}

/** Whether a move gets one of these chains out of atari. */
export function takesBack(scene: Scene, { friends, prey }: Spot, gifts: readonly Chain[]): boolean {
  return gifts.some(
    (gift) => friends.includes(gift) || scene.neighborsOf(gift).some((next) => prey.includes(next)),
  );
}
