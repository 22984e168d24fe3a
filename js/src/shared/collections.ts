/** Small helpers for arrays and maps. */

/** Returns an item of a list, and throws if there is none. */
export function at<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`No entry ${index} among ${list.length}.`);
  return entry;
}

export const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

// `Math.max(...values)` overflows the stack on long arrays.
export const maxOf = (values: number[]) => values.reduce((a, b) => Math.max(a, b), -Infinity);
export const minOf = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Steps through a list and wraps around. From -1 (no item), it goes to the first or the last. */
export function stepIndex(index: number, by: number, length: number): number {
  const from = index < 0 && by < 0 ? 0 : index;
  return (from + by + length) % length;
}

export function getOrCreate<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

export function unique<T>(entries: Iterable<T>): T[] {
  return [...new Set(entries)];
}

export function groupBy<T, K>(entries: Iterable<T>, key: (entry: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const entry of entries) {
    const group = groups.get(key(entry));
    if (group) group.push(entry);
    else groups.set(key(entry), [entry]);
  }
  return groups;
}

/** Joins the parts that are not empty. */
export function joinPresent(parts: (string | false | null | undefined)[], separator: string) {
  return parts.filter(Boolean).join(separator);
}
