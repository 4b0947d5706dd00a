import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PASSWORD_LENGTH } from '../../../protocol/limits.ts';
import { BEGINNER, formatRank, MAX_RANK, type Rank } from '../../../protocol/ranks.ts';
import { MAX_NAME_LENGTH } from '../../../table/setup.ts';
import { Button } from '../../ui/button.tsx';
import { Input, Select } from '../../ui/fields.tsx';
import { type Answer, ask } from '../net/api.ts';
import { become } from '../net/visit.ts';
import { AskForm } from '../ui/asking.tsx';
import { ACCOUNT, levelInWords } from '../words/account.ts';

const RANKS = Array.from({ length: MAX_RANK + 1 }, (_, rank) => String(rank));

interface Field<T> {
  readonly value: T;
  onChange(value: T): void;
}

export function NameField(field: Field<string>): VNode {
  return <Input label={ACCOUNT.name} autocomplete="username" maxLength={MAX_NAME_LENGTH} {...field} />;
}

export function PasswordField(field: Field<string> & { label: string; isNew?: boolean }): VNode {
  const autocomplete = field.isNew ? 'new-password' : 'current-password';
  return <Input secret autocomplete={autocomplete} maxLength={MAX_PASSWORD_LENGTH} {...field} />;
}

export function RankField(field: Field<Rank> & { label: string; show?(rank: Rank): string }): VNode {
  const { label, value, onChange, show = formatRank } = field;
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
      <RankField label={ACCOUNT.level} show={levelInWords} {...field} />
      <p class="help">{ACCOUNT.levelHelp}</p>
    </>
  );
}

export function objectionToName(name: string): string | null {
  return name.trim() === '' ? ACCOUNT.nameMissing : null;
}

interface Props {
  /** The words on the button, if it does more than go on. */
  readonly submit?: string;
  /** What the visitor came to do, once they are somebody. */
  readonly next?: () => Promise<Answer<unknown>>;
}

/** Makes a guest of the visitor, or signs them in. */
export function NameForm({ submit, next }: Props): VNode {
  const [isSigningIn, setSigningIn] = useState(false);
  const [name, setName] = useState('');
  const [rank, setRank] = useState(BEGINNER);
  const [password, setPassword] = useState('');

  async function enter(): Promise<Answer<unknown>> {
    if (isSigningIn) return become(ask('POST /api/session', { body: { name, password } }));
    const answer = await become(ask('POST /api/me', { body: { name, rank } }));
    return answer.ok && next ? next() : answer;
  }

  return (
    <>
      <AskForm
        key={isSigningIn}
        submit={isSigningIn ? ACCOUNT.signIn : (submit ?? ACCOUNT.proceed)}
        objection={objectionToName(name)}
        task={enter}
      >
        <NameField value={name} onChange={setName} />
        {isSigningIn ? (
          <PasswordField label={ACCOUNT.password} value={password} onChange={setPassword} />
        ) : (
          <LevelField value={rank} onChange={setRank} />
        )}
      </AskForm>
      <Button look="quiet" onPress={() => setSigningIn(!isSigningIn)}>
        {isSigningIn ? ACCOUNT.toGuest : ACCOUNT.toSignIn}
      </Button>
    </>
  );
}
