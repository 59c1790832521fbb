/** The visitor's choices. A browser that stores nothing forgets them, and no more. */

export function readSetting(name: string): string | undefined {
  try {
    return localStorage.getItem(`m100/${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** An empty value is the same as none. */
export function keepSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`m100/${name}`, value);
  } catch {}
}
