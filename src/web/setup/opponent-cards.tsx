import type { VNode } from 'preact';
import { isBotOfKind } from '../../bots/ids.ts';
import { botsText } from '../../messages/bots.ts';
import { Face } from '../ui/face.tsx';
import { Radios, Select } from '../ui/fields.tsx';

interface Props<Id> {
  readonly label: string;
  /** Bots, or `friend`. */
  readonly options: readonly Id[];
  readonly value: Id;
  wordsFor(id: Id): Record<'name' | 'rank', string>;
  onChange(id: Id): void;
}

/** A card for each opponent. The ranked bots share one, with a list of their ranks under it. */
export function OpponentCards<Id extends string>({
  label,
  options,
  value,
  wordsFor,
  onChange,
}: Props<Id>): VNode {
  const birds = options.filter((id) => isBotOfKind(id, 'ranked'));
  const isBird = (id: Id): boolean => birds.some((bird) => bird === id);
  const shown = isBird(value) ? value : birds[0];
  return (
    <>
      <Radios
        look="cards"
        label={label}
        options={options.filter((id) => !isBird(id) || id === shown)}
        value={value}
        onChange={onChange}
        show={(id) => (
          <>
            <Face bot={id === 'friend' ? undefined : id} />
            <b>{isBird(id) ? botsText('birds.name') : wordsFor(id).name}</b>{' '}
            <small>{isBird(id) ? botsText('birds.ranks') : wordsFor(id).rank}</small>
          </>
        )}
      />
      {isBotOfKind(value, 'ranked') && (
        <Select
          label={botsText('birds.choose')}
          options={birds}
          show={(id) => botsText('birds.option', { name: wordsFor(id).name, rank: wordsFor(id).rank })}
          value={value}
          onChange={onChange}
        />
      )}
    </>
  );
}
