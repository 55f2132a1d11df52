// Changes as an owner reads them.
import { money } from "svc";
import { headOf, isRecord, knownRecords, type ShownChange, type Tracked, trackedTables } from "svc/internal";
import type { Viewer } from "./present.ts";

const LONGEST_VALUE = 300;
const UNTOLD = ["id", "created_at", "updated_at"];
const NOTHING = "(empty)";

export interface Difference {
  /** The field, or for an object that changes key by key, `field.key`. */
  path: string;
  label: string;
  /** A side is absent where the record did not exist. */
  before?: string;
  after?: string;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function labelOf({ definition }: Tracked, path: string): string {
  const [field = "", ...key] = path.split(".");
  const label =
    definition?.fields[field]?.label ?? capitalised(field.replace(/_id$/, "").replaceAll("_", " "));
  return key.length > 0 ? `${label}: ${headOf(key.join("."), LONGEST_VALUE)}` : label;
}

/** `Client "Alder Street Bakery"`, or with the end of its id if it has no name. */
export function recordInWords({ tracked, known, record_id }: ShownChange): string {
  return `${capitalised(tracked.labels.one)} ${known.name ? JSON.stringify(known.name) : `…${record_id.slice(-8)}`}`;
}

/** Looks up the records that these changes refer to, and gives a function that tells what any of them changed. */
export async function differencesIn(
  ctx: Viewer,
  all: ShownChange[],
): Promise<(change: ShownChange) => Difference[]> {
  const names = new Map<unknown, string | null | undefined>();
  for (const target of trackedTables(ctx.catalog).values()) {
    const ids = all.flatMap(({ tracked, before, after }) =>
      Object.entries(tracked.definition?.fields ?? {})
        .filter(([, { reference }]) => reference?.resource === target.resource)
        .flatMap(([field]) => [before?.[field], after?.[field]].filter((id) => typeof id === "string")),
    );
    if (ids.length > 0)
      for (const [id, { name }] of await knownRecords(ctx, target, ids)) names.set(id, name);
  }

  return ({ tracked, before, after, known, action }) => {
    const [old, next] = [flattened(tracked, before), flattened(tracked, after)];
    const inWords = (path: string, side: Map<string, unknown>) => {
      const [value, field] = [side.get(path) ?? null, tracked.definition?.fields[path]];
      if (value === null || value === "") return NOTHING;
      if (field?.currency && typeof value === "number") {
        const currency = side.has(field.currency)
          ? side.get(field.currency)
          : known.currencies?.[field.currency];
        return money(value, (currency ?? null) as string | null);
      }
      if (typeof value === "boolean") return value ? "yes" : "no";
      const text =
        (field?.reference && names.get(value)) ?? (typeof value === "string" ? value : JSON.stringify(value));
      return text.length > LONGEST_VALUE ? `${headOf(text, LONGEST_VALUE)}…` : text;
    };
    const differs = (path: string) =>
      JSON.stringify(old.get(path) ?? null) !== JSON.stringify(next.get(path) ?? null);
    return [...new Set([...old.keys(), ...next.keys()])]
      .filter((path) => !UNTOLD.includes(path) && differs(path))
      .map((path) => ({
        path,
        label: labelOf(tracked, path),
        before: action === "created" ? undefined : inWords(path, old),
        after: action === "deleted" ? undefined : inWords(path, next),
      }));
  };
}

function flattened({ merged, columns }: Tracked, values: ShownChange["before"]): Map<string, unknown> {
  const mergedFields = merged.map((column) => columns.get(column)?.field);
  return new Map(
    Object.entries(values ?? {}).flatMap(([field, value]): [string, unknown][] =>
      mergedFields.includes(field) && isRecord(value)
        ? Object.entries(value).map(([key, member]) => [`${field}.${key}`, member])
        : [[field, value]],
    ),
  );
}
