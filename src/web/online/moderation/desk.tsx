import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Call, Me } from '../../../protocol/answers.ts';
import { PAGE_SIZE } from '../../../protocol/limits.ts';
import { ask } from '../net/api.ts';
import { useAnswer } from '../net/hooks.ts';
import { PLACES } from '../places.ts';
import { FaultNote } from '../ui/asking.tsx';
import { GameItem } from '../ui/game-list.tsx';
import { Card, Pager } from '../ui/parts.tsx';
import { DESK } from '../words/moderation.ts';
import { nameAt } from '../words/summary.ts';
import { Reinstate } from './forms.tsx';
import { Rulings } from './rulings.tsx';

export function Desk({ player }: { player: Me }): VNode {
  return player.moderator ? <Queue /> : <p class="card">{DESK.onlyModerators}</p>;
}

function Queue(): VNode {
  const [page, turnTo] = useState(0);
  const { value, fault, reload } = useAnswer(() => ask('GET /api/moderation', { page }), [page], {
    poll: true,
  });
  if (!value) return <FaultNote fault={fault} />;
  const { calls, suspended, rulings } = value;
  return (
    <>
      <FaultNote fault={fault} />
      <Card title={DESK.calls}>
        {calls.length === 0 && <p>{DESK.noCalls}</p>}
        <ul class="game-list" aria-live="polite">
          {calls.map((call) => (
            <GameItem
              key={`${call.game.id} ${call.by}`}
              game={call.game}
              to={PLACES.case(call.game.id)}
              note={<Complaint call={call} />}
            />
          ))}
        </ul>
      </Card>
      {suspended.length > 0 && (
        <Card title={DESK.suspended}>
          <ul class="entries">
            {suspended.map((player) => (
              <li key={player.id}>
                <b>{player.name}</b>
                <span>
                  {DESK.until(player.until)} <q>{player.reason}</q>
                </span>
                <Reinstate player={player} onDone={reload} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title={DESK.log}>
        {rulings.length === 0 && <p>{DESK.noRulings}</p>}
        <Rulings linked rulings={rulings} />
        <Pager page={page} hasMore={rulings.length === PAGE_SIZE} turnTo={turnTo} />
      </Card>
    </>
  );
}

export function Complaint({ call: { game, by, at, reason } }: { call: Call }): VNode {
  return (
    <>
      {DESK.call(nameAt(game, by), at)} <q>{reason}</q>
    </>
  );
}
