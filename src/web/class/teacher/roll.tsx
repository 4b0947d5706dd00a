import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { READMISSION } from '../../../events/classroom.ts';
import { labels } from '../../../messages/joining.ts';
import { rankInWords } from '../../../messages/ranks.ts';
import { teacherText } from '../../../messages/teacher.ts';
import type { PupilOnRoll, TeachersView } from '../../../protocol/gatherings.ts';
import { MAX_CHAT_LENGTH } from '../../../protocol/limits.ts';
import { MINUTE } from '../../../rules/clock.ts';
import { MAX_NAME_LENGTH } from '../../../table/setup.ts';
import { objectionToName, RankField } from '../../online/account/name-form.tsx';
import { andThen, ask } from '../../online/net/api.ts';
import { AskButton, AskForm, ConfirmButton, LineForm } from '../../online/ui/asking.tsx';
import { Card, DialogButton } from '../../online/ui/parts.tsx';
import { levelInWords } from '../../online/words/account.ts';
import { Input } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { tellClass } from './requests.ts';

interface Props {
  readonly view: TeachersView;
  readonly pupil: PupilOnRoll;
}

/** Raised hands come first, in the order in which they went up, and those who are away last. */
export function Roll({ view }: { view: TeachersView }): VNode {
  const { pupils } = view;
  const orderOf = ({ handSince, isPresent }: PupilOnRoll): number =>
    handSince ?? Number.MAX_SAFE_INTEGER - Number(isPresent);
  return (
    <Card title={teacherText('roll.title')}>
      <p class="help" aria-live="polite">
        {teacherText('roll.count', {
          here: pupils.filter(({ isPresent }) => isPresent).length,
          all: pupils.length,
        })}
      </p>
      <ul class="roll">
        {pupils
          .toSorted((a, b) => orderOf(a) - orderOf(b))
          .map((pupil) => (
            <Entry key={pupil.id} view={view} pupil={pupil} />
          ))}
      </ul>
    </Card>
  );
}

function Entry({ view, pupil }: Props): VNode {
  const { id, name, rank, isPresent, isLockedOut, isSeated, handSince } = pupil;
  const hasCrew = view.round?.against === 'crew' && view.games.some(({ status }) => status === 'running');
  return (
    <li class={isPresent ? 'here' : undefined}>
      <DialogButton title={name} look="quiet">
        {(close) => <PupilsRecord view={view} pupil={pupil} onDone={close} />}
      </DialogButton>
      <small>
        {labels(rankInWords(rank), !isPresent && teacherText(isLockedOut ? 'roll.lockedOut' : 'roll.away'))}
      </small>
      {hasCrew && isPresent && !isSeated && (
        <AskButton task={() => tellClass(view, { type: 'admit', pupil: id })}>
          {teacherText('roll.admit')}
        </AskButton>
      )}
      {handSince !== null && (
        <AskButton
          look="icon"
          label={teacherText('roll.lowerHand', { name })}
          task={() => tellClass(view, { type: 'hand', pupil: id, isUp: false })}
        >
          <span class="hand up">
            <Icon name="hand" />
          </span>
        </AskButton>
      )}
    </li>
  );
}

function PupilsRecord({ view, pupil, onDone }: Props & { onDone(): void }): VNode {
  const { id, pin } = pupil;
  const [name, setName] = useState(pupil.name);
  const [rank, setRank] = useState(pupil.rank);
  const [isReadmitted, setReadmitted] = useState(false);
  const save = () =>
    tellClass(view, { type: 'describe', pupil: id, name, rank: rank === pupil.rank ? undefined : rank });
  return (
    <>
      <LineForm
        label={teacherText('message')}
        submit={teacherText('send')}
        maxLength={MAX_CHAT_LENGTH}
        send={(text) => andThen(tellClass(view, { type: 'tell', text, to: id }), onDone)}
      />
      <AskForm
        submit={teacherText('save')}
        objection={objectionToName(name)}
        reasons={{ 'name-taken': teacherText('pupil.nameTaken') }}
        task={() => andThen(save(), onDone)}
      >
        <Input
          label={teacherText('pupil.name')}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <RankField label={teacherText('pupil.rank')} show={levelInWords} value={rank} onChange={setRank} />
      </AskForm>
      <p aria-live="polite">
        {isReadmitted
          ? teacherText('pupil.readmitted', { minutes: READMISSION / MINUTE })
          : teacherText('pupil.pin', { pin })}
      </p>
      <div class="actions wrapping">
        <AskButton
          task={() => andThen(tellClass(view, { type: 'readmit', pupil: id }), () => setReadmitted(true))}
        >
          {teacherText('pupil.readmit')}
        </AskButton>
        <ConfirmButton
          title={teacherText('pupil.remove')}
          warning={teacherText('pupil.removeWarning', { name: pupil.name })}
          task={() => tellClass(view, { type: 'remove', pupil: id })}
        />
        <ConfirmButton
          title={teacherText('pupil.delete')}
          warning={teacherText('pupil.deleteWarning', { name: pupil.name })}
          task={() => ask('DELETE /api/pupils/:id', { id })}
        />
      </div>
    </>
  );
}
