import { getTableName } from "drizzle-orm";
import { readableTables, type Tracked, trackedTables } from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Importable } from "../matching.ts";
import type { Rules } from "./fit.ts";
import { rulesOf } from "./rules.ts";

/** What the matching knows of the table that a batch goes into. */
export interface Subject {
  tracked: Tracked;
  rules: Rules;
  /** The objects that change key by key. */
  merged: string[];
  /** The fields of each must fit each other. */
  groups: string[][];
  /** Whether the report may show what is stored. */
  mayQuote: boolean;
}

export function subjectOf(
  { caller }: Batch,
  table: Importable,
  { rules, together = [] }: { rules?: Partial<Rules>; together?: string[] },
): Subject {
  const tracked = trackedTables(caller.catalog).get(getTableName(table)) as Tracked;
  const { definition, merged, columns } = tracked;
  const amounts = Object.entries(definition?.fields ?? {}).flatMap(([name, { currency }]) =>
    currency ? [[name, currency]] : [],
  );
  return {
    tracked,
    rules: { ...rulesOf(definition), ...rules },
    merged: merged.map((column) => columns.get(column)?.field as string),
    groups: [together, ...amounts],
    mayQuote: readableTables(caller).includes(tracked),
  };
}
