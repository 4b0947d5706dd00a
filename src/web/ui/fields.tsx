import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Field<T> {
  readonly label: string;
  readonly value: T;
  onChange(value: T): void;
}

interface Choices<T> extends Field<T> {
  readonly options: readonly T[];
  show(option: T): ComponentChildren;
}

/** One of a few, all in view. */
export function Radios<T extends string>(props: Choices<T> & { look?: 'segments' | 'cards' }): VNode {
  const { label, value, options, show, onChange, look = 'segments' } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={look}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string>({ label, value, options, show, onChange }: Choices<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {show(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface InputProps extends Field<string> {
  /** Makes it a field for a number. */
  readonly range?: readonly [number, number];
  readonly step?: number | 'any';
  readonly secret?: boolean;
  readonly autocomplete?: string;
  readonly maxLength?: number;
}

/** The value is the text as typed, so that a half-written number is left alone. */
export function Input(props: InputProps): VNode {
  const { label, value, range, step, secret, autocomplete, maxLength, onChange } = props;
  const id = useId();
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(currentTarget.value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {range ? (
        <input
          id={id}
          type="number"
          value={value}
          min={range[0]}
          max={range[1]}
          step={step}
          onInput={onInput}
        />
      ) : (
        <input
          {...(secret ? { type: 'password' } : { type: 'text' })}
          id={id}
          value={value}
          autocomplete={autocomplete}
          maxLength={maxLength}
          onInput={onInput}
        />
      )}
    </div>
  );
}

export function Switch({ label, help, value, onChange }: Field<boolean> & { help?: string }): VNode {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
