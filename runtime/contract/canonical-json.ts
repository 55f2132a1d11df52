/** JSON with sorted keys, so that equal values have equal text. `keysOf` gives a list that may be sorted in place. */
export function canonicalJson(value: unknown, keysOf: (record: object) => string[] = Object.keys): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => canonicalJson(item, keysOf))}]`;
  const record = value as Record<string, unknown>;
  const keys = keysOf(record).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(record[key], keysOf)}`)}}`;
}
