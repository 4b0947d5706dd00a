import type { VNode } from 'preact';
import type { GameInfo } from '../../../protocol/answers.ts';
import { isPlayer, type Role } from '../../../protocol/roles.ts';
import { type Color, opponent } from '../../../rules/color.ts';
import { goTo } from '../../route.ts';
import { type Answer, ask } from '../net/api.ts';
import type { Connection } from '../net/connection.ts';
import { useRoom, useStart } from '../net/hooks.ts';
import { PLACES } from '../places.ts';
import { AskButton } from '../ui/asking.tsx';
import { LinkButton } from '../ui/parts.tsx';
import { AT_TABLE } from '../words/game.ts';
import { nameAt, rankAt } from '../words/summary.ts';
import { teams } from './seating.ts';

interface Props {
  readonly connection: Connection;
  readonly game: GameInfo;
  readonly role: Role;
}

/** Under the result: the new rating, and the next game. */
export function Afterwards({ connection, game, role }: Props): VNode {
  const { rematch, ratings } = game;
  const own = isPlayer(role) ? role : null;
  return (
    <div class="afterwards" aria-live="polite">
      {own && ratings && <small>{AT_TABLE.rating(ratings[own], rankAt(game, own))}</small>}
      {rematch ? (
        <NextGame key={rematch.id} connection={connection} game={game} rematch={rematch} own={own} />
      ) : (
        own && (
          <AskButton look="primary" task={() => playAgain(game, own)}>
            {AT_TABLE.rematch}
          </AskButton>
        )
      )}
    </div>
  );
}

/** Whoever offers a rematch to a person stays here to hear the answer, unless there are crews to gather. */
async function playAgain(game: GameInfo, own: Color): Promise<Answer<unknown>> {
  const answer = await ask('POST /api/games/:id/rematch', { id: game.id });
  const mustWait = !game.rematch && game.players[opponent(own)] !== null && teams(game).length === 0;
  if (answer.ok && !mustWait) goTo(PLACES.game(answer.value.id));
  return answer;
}

interface NextProps extends Omit<Props, 'role'> {
  readonly rematch: NonNullable<GameInfo['rematch']>;
  readonly own: Color | null;
}

function NextGame({ connection, game, rematch: { id, by }, own }: NextProps): VNode | null {
  const next = useRoom(connection, id).info.value;
  const isThere = next !== null && next.status !== 'waiting';
  useStart(next, () => own && goTo(PLACES.game(id)));
  if (!next) return null;
  if (own && !isThere && by !== own)
    return (
      <AskButton look="primary" task={() => playAgain(game, own)}>
        {AT_TABLE.acceptRematch(nameAt(game, by))}
      </AskButton>
    );
  if (own && !isThere && teams(game).length === 0)
    return (
      <div class="links">
        <span>{AT_TABLE.awaiting(nameAt(game, opponent(own)))}</span>
        <AskButton look="quiet" task={() => ask('DELETE /api/games/:id', { id })}>
          {AT_TABLE.withdraw}
        </AskButton>
      </div>
    );
  return (
    <LinkButton look="primary" to={PLACES.game(id)}>
      {AT_TABLE.toRematch}
    </LinkButton>
  );
}
