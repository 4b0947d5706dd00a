import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { faultOf } from '../../../table/setup.ts';
import { goTo } from '../../route.ts';
import type { Draft } from '../../setup/draft.ts';
import { BoardSize, CallsField, ClockFields, HandicapFields, RulesField } from '../../setup/parts.tsx';
import { CrewFields, VariantFields } from '../../setup/variants.tsx';
import { Switch } from '../../ui/fields.tsx';
import { faultInWords, NEW_GAME } from '../../words/setup.ts';
import { type Answer, ask } from '../net/api.ts';
import { server } from '../net/visit.ts';
import { PLACES } from '../places.ts';
import { AskButton, Warning } from '../ui/asking.tsx';
import { SETUP } from '../words/setup.ts';
import { PeopleFields } from './people-fields.tsx';
import { botCount, FIRST_PLAN, goesByRank, isDuel, isRated, type Plan, requestOf, setupIn } from './plan.ts';

/** It outlives the form, since a teacher makes many games alike. */
const planned = signal(FIRST_PLAN);

function revise(changes: Partial<Plan>): void {
  planned.value = { ...planned.value, ...changes };
}

function change(changes: Partial<Draft>): void {
  revise({ draft: { ...planned.value.draft, ...changes } });
}

async function create(): Promise<Answer<unknown>> {
  const body = requestOf(planned.value, Math.random() < 0.5 ? 'black' : 'white');
  const answer = await ask('POST /api/games', { body });
  if (answer.ok) goTo(PLACES.game(answer.value.id), { replace: true });
  return answer;
}

function objectionTo(plan: Plan): string | null {
  if (plan.part === 'crew' && plan.draft.crews.own.kind !== 'people') return SETUP.needsOwnCrew;
  const setup = setupIn(plan);
  const fault = faultOf(setup);
  return fault && faultInWords(fault, setup);
}

export function NewGame(): VNode {
  const plan = planned.value;
  const part = { draft: plan.draft, change };
  const objection = objectionTo(plan);
  const toggle = (name: 'rated' | 'handicapByRank' | 'chat'): VNode => (
    <Switch {...SETUP.switches[name]} value={plan[name]} onChange={(on) => revise({ [name]: on })} />
  );
  return (
    <>
      <div class="card fields">
        <PeopleFields plan={plan} revise={revise} />
        {isDuel(plan) && toggle('rated')}
      </div>
      <div class="card fields">
        <BoardSize {...part} />
        <RulesField {...part} />
        {isDuel(plan) && toggle('handicapByRank')}
        {!goesByRank(plan) && <HandicapFields {...part} />}
      </div>
      <div class="card fields">
        <VariantFields {...part} />
        <CrewFields {...part} online byColor={plan.part === 'organise'} />
      </div>
      <div class="card fields">
        <ClockFields {...part} />
        {!isRated(plan) && <CallsField {...part} />}
        {server.value?.chat && toggle('chat')}
      </div>
      <div class="start">
        <Warning>{objection}</Warning>
        <AskButton look="primary" unavailable={objection !== null} task={create}>
          {botCount(plan) > 0 && plan.part === 'play' ? NEW_GAME.start : SETUP.create}
        </AskButton>
      </div>
    </>
  );
}
