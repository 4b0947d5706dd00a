// Small values that are nice to have. The app works without them, so a browser that refuses is not an error.

export function readLocal(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    return {};
  }
}

/** Whether the value was stored. */
export function writeLocal(key: string, value: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
