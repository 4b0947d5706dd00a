import type { VNode } from 'preact';
import { COLORS } from '../../../rules/color.ts';
import { ok, refuse } from '../../../rules/result.ts';
import { openReview } from '../../review/open.ts';
import { Page } from '../../ui/page.tsx';
import { type Answer, ask, fetchSgf } from '../net/api.ts';
import { useAnswer } from '../net/hooks.ts';
import { me } from '../net/visit.ts';
import { PLACES } from '../places.ts';
import { reasonFor } from '../words/faults.ts';
import { ONLINE } from '../words/lobby.ts';

/** Hands a finished game to the review screen. */
export function Review({ id }: { id: string }): VNode {
  const { fault } = useAnswer(() => handOver(id), [id]);
  return (
    <Page title={ONLINE.title} back={PLACES.game(id)}>
      <p class="card">{fault ? reasonFor(fault) : ONLINE.connecting}</p>
    </Page>
  );
}

async function handOver(id: string): Promise<Answer<void>> {
  const [game, sgf] = await Promise.all([ask('GET /api/games/:id', { id }), fetchSgf(id)]);
  if (!game.ok) return game;
  if (!sgf.ok) return sgf;
  // The engine helps nobody with a game that is still being played.
  if (game.value.status !== 'over') return refuse('not-now');
  const own = COLORS.find((color) => me.value && game.value.players[color]?.id === me.value.id);
  return ok(openReview(sgf.value, own));
}
