import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly children: ComponentChildren;
  onPress(): void;
  readonly look?: 'primary' | 'quiet' | 'icon' | 'danger';
  /** It stays in place and keeps the focus, so that nothing slides under a finger and no keyboard gets lost. */
  readonly unavailable?: boolean;
  /** Whether quick presses all count. Otherwise the second half of a double click is dropped. */
  readonly repeats?: boolean;
  readonly label?: string;
}

export function Button({
  children,
  onPress,
  look,
  unavailable = false,
  repeats = false,
  label,
}: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      aria-label={label}
      title={look === 'icon' ? label : undefined}
      aria-disabled={unavailable}
      onClick={({ detail }) => !unavailable && (repeats || detail < 2) && onPress()}
    >
      {children}
    </button>
  );
}
