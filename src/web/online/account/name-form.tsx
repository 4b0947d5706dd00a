import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { onlineText } from '../../../messages/online.ts';
import { rankInWords } from '../../../messages/ranks.ts';
import { MAX_PASSWORD_LENGTH } from '../../../protocol/limits.ts';
import { isPlainName } from '../../../protocol/text.ts';
import { BEGINNER, MAX_RANK, type Rank } from '../../../ratings/ranks.ts';
import { MAX_NAME_LENGTH } from '../../../table/setup.ts';
import { Button } from '../../ui/button.tsx';
import { Input, Select } from '../../ui/fields.tsx';
import { type Answer, ask } from '../net/api.ts';
import { become, greetServer } from '../net/visit.ts';
import { AskForm } from '../ui/asking.tsx';
import { levelInWords } from '../words/account.ts';

const RANKS = Array.from({ length: MAX_RANK + 1 }, (_, rank) => String(rank));

interface Field<T> {
  readonly value: T;
  onChange(value: T): void;
}

export function NameField(field: Field<string>): VNode {
  return (
    <Input
      label={onlineText('account.name')}
      autocomplete="username"
      maxLength={MAX_NAME_LENGTH}
      {...field}
    />
  );
}

export function PasswordField(field: Field<string> & { label: string; isNew?: boolean }): VNode {
  const autocomplete = field.isNew ? 'new-password' : 'current-password';
  return <Input secret autocomplete={autocomplete} maxLength={MAX_PASSWORD_LENGTH} {...field} />;
}

export function RankField(field: Field<Rank> & { label: string; show?(rank: Rank): string }): VNode {
  const { label, value, onChange, show = rankInWords } = field;
  return (
    <Select
      label={label}
      options={RANKS}
      show={(rank) => show(Number(rank))}
      value={String(value)}
      onChange={(rank) => onChange(Number(rank))}
    />
  );
}

export function LevelField(field: Field<Rank>): VNode {
  return (
    <>
      <RankField label={onlineText('account.level')} show={levelInWords} {...field} />
      <p class="help">{onlineText('account.levelHelp')}</p>
    </>
  );
}

export function objectionToName(name: string): string | null {
  if (name.trim() === '') return onlineText('account.nameMissing');
  return isPlainName(name) ? null : onlineText('account.nameHidden');
}

interface Props {
  /** The words on the button, if it does more than go on. */
  readonly submit?: string;
  /** What the visitor came to do, once they are somebody. */
  readonly next?: () => Promise<Answer<unknown>>;
}

/** Makes a guest of the visitor, or signs them in. */
export function NameForm({ submit = onlineText('account.proceed'), next }: Props): VNode {
  const [isSigningIn, setSigningIn] = useState(false);
  const [name, setName] = useState('');
  const [rank, setRank] = useState(BEGINNER);

  async function enter(): Promise<Answer<unknown>> {
    const made = await become(ask('POST /api/me', { body: { name, rank } }));
    // The visitor is somebody already, by another tab or by a try whose answer was lost.
    const answer = !made.ok && made.error === 'not-now' ? await greetServer() : made;
    return answer.ok && next ? next() : answer;
  }

  return (
    <>
      {isSigningIn ? (
        <SignInForm name={name} />
      ) : (
        <AskForm submit={submit} objection={objectionToName(name)} task={enter}>
          <NameField value={name} onChange={setName} />
          <LevelField value={rank} onChange={setRank} />
        </AskForm>
      )}
      <Button look="quiet" onPress={() => setSigningIn(!isSigningIn)}>
        {isSigningIn ? onlineText('account.toGuest') : onlineText('account.toSignIn')}
      </Button>
    </>
  );
}

export function SignInForm(known: { name?: string }): VNode {
  const [name, setName] = useState(known.name ?? '');
  const [password, setPassword] = useState('');
  return (
    <AskForm
      submit={onlineText('account.signIn')}
      objection={name.trim() === '' ? onlineText('account.nameMissing') : null}
      task={() => become(ask('POST /api/session', { body: { name, password } }))}
    >
      <NameField value={name} onChange={setName} />
      <PasswordField label={onlineText('account.password')} value={password} onChange={setPassword} />
    </AskForm>
  );
}
