/** The first of these entries that exists. Storage may be forbidden, or hold something else. */
export function read(names: readonly string[]): unknown {
  try {
    return JSON.parse(names.map((name) => localStorage.getItem(name)).find(Boolean) ?? 'null');
  } catch {
    return null;
  }
}

export const write = (name: string, value: unknown): boolean =>
  succeeds(() => localStorage.setItem(name, JSON.stringify(value)));
export const remove = (names: readonly string[]): boolean =>
  succeeds(() => names.forEach((name) => localStorage.removeItem(name)));

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
