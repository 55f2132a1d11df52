import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { asFields, type Change, changes, currentWorkspace, isRecord } from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { type Past, type Profile, valueAt } from "./profile.ts";
import type { Subject } from "./subject.ts";

const MOST_STEPS = 200;

type Step = Pick<Change, "record_id" | "action" | "before" | "after" | "import_id">;

/** The paths at which two versions of a record differ. Each key of a merged object is a path of its own. */
export function changedPaths(merged: string[], before: Values, after: Values): string[] {
  return Object.keys(after).flatMap((field) => {
    const [old, now] = [before[field], after[field]];
    if (old === now || isDeepStrictEqual(old, now)) return [];
    if (!merged.includes(field) || !isRecord(old) || !isRecord(now)) return [field];
    const keys = [...new Set([...Object.keys(now), ...Object.keys(old)])].map((key) => `${field}.${key}`);
    return keys.filter((path) => !isDeepStrictEqual(valueAt(before, path), valueAt(after, path)));
  });
}

/** Gives each of these stored records its past. */
export async function addPasts(
  { db }: Batch,
  { tracked, merged }: Subject,
  records: Profile[],
): Promise<void> {
  const pasts = new Map<string, Past>();
  for (const record of records) {
    record.past = { replaced: new Map(), earlier: new Map(), hasGap: true, isImported: false };
    pasts.set(record.values.id as string, record.past);
  }
  if (pasts.size === 0) return;
  const steps = (await db.execute(sql`
    select record_id, action, before, case when action = 'updated' then after end as after, import_id
    from unnest(${sql.param([...pasts.keys()])}::uuid[]) as wanted (record) cross join lateral (
      select * from ${changes}
      where workspace_id = ${currentWorkspace} and record_id = wanted.record and undo_id is null and not is_undone
      order by id desc limit ${MOST_STEPS}
    ) as step order by step.id`)) as unknown as Step[];
  for (const { record_id, action, before, after, import_id } of steps) {
    const past = pasts.get(record_id) as Past;
    past.isImported ||= import_id !== null;
    if (action === "created") past.hasGap = false;
    if (!before || !after) continue;
    const old = asFields(tracked, before);
    for (const path of changedPaths(merged, old, asFields(tracked, after))) {
      const add = (values: Past["earlier"]) =>
        values.set(path, [...(values.get(path) ?? []), valueAt(old, path)]);
      add(past.earlier);
      if (import_id === null) add(past.replaced);
      else past.replaced.delete(path);
    }
  }
}
