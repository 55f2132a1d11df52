// A file may be older than the record. Where it only repeats a value that someone has since replaced here, the edit stays.

import { isDeepStrictEqual } from "node:util";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { hasFormerName } from "./fit.ts";
import { changedPaths } from "./past.ts";
import type { Sought } from "./pool.ts";
import { type Profile, piecesOf, valueAt } from "./profile.ts";
import type { Subject } from "./subject.ts";

const KEPT = "Rows with an old value that was edited here since, which stays unless you use --overwrite";

export function withEditsKept(
  { tally }: Batch,
  { rules, merged, groups }: Subject,
  row: Sought,
  record: Profile,
  after: Values,
): Values {
  const { values: before, past } = record;
  const paths = changedPaths(merged, before, after);
  // No file can be an old one of a record that none has brought in or changed.
  const isImported = past.isImported || past.hasGap || before._source_id !== null;
  const isStale = (path: string) =>
    path === rules.name
      ? hasFormerName(rules, row.profile, record)
      : isImported &&
        past.replaced.has(path) &&
        isDeepStrictEqual(past.replaced.get(path)?.[0], valueAt(after, path));
  // Of fields that must fit each other, either all the edits stay or none.
  const stale = paths.filter((path) =>
    [path, ...groups.filter((fields) => fields.includes(path)).flat()].every(
      (other) => !paths.includes(other) || isStale(other),
    ),
  );
  if (stale.length === 0) return after;

  tally.note(KEPT, `line ${row.line}: ${stale.join(" and ")}`);
  const kept = structuredClone(after);
  for (const path of stale) {
    const [field, member] = piecesOf(path);
    const [holder, key] = member === undefined ? [kept, field] : [kept[field] as Values, member];
    holder[key] = valueAt(before, path);
    if (holder[key] === undefined) delete holder[key];
  }
  return kept;
}
