import { useEffect, useState } from 'preact/hooks';

/** Draws the component again every so many milliseconds, or never if that is null. */
export function useRefresh(interval: number | null): void {
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = interval === null ? undefined : setInterval(() => refresh((count) => count + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
}
