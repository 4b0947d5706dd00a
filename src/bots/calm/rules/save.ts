import { discsInPlay } from '../../../rules/frisbee.ts';
import { type Rule, stonesIn } from '../rule.ts';

/** Gets stones out of atari, by running where the ladder works or by capturing one of the attackers. */
export const save: Rule = (scene, { friends, prey, isCaught }) => {
  const runners = isCaught ? [] : friends;
  const relieved = prey.flatMap((chain) => scene.neighborsOf(chain));
  const saved = [...new Set([...runners, ...relieved])].filter(
    ({ liberties, health }) => liberties === 1 && (health !== 'dead' || prey.length > 0),
  );
  if (saved.length === 0) return [];
  const how = prey.length > 0 ? 'capture' : 'run';
  // Where discs are thrown, an atari stays because somebody missed, and not because it was thought small.
  const isFresh =
    discsInPlay(scene.position) ||
    scene.chainsBeside(scene.board.lastMove).some((chain) => saved.includes(chain));
  return [`${how}:${stonesIn(saved)}`, isFresh ? 'fresh' : 'old'];
};
