import { useEffect, useState } from 'preact/hooks';

/** Counts from `first` up to the last of some frames, and stays there. It starts again when `frames` is another list. */
export function usePlayback(frames: readonly unknown[], millisecondsEach: number, first = 0): number {
  const [shown, show] = useState({ frames, index: first });
  const index = shown.frames === frames ? shown.index : first;
  useEffect(() => {
    if (index >= frames.length - 1) return undefined;
    const timer = setTimeout(() => show({ frames, index: index + 1 }), millisecondsEach);
    return () => clearTimeout(timer);
  }, [frames, index]);
  return index;
}
