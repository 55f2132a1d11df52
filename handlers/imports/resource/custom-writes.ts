// A resource's custom create and update see each row, as they see an upsert's, so that their rules hold.

import { isDeepStrictEqual } from "node:util";
import { type JobTransaction, ToolError } from "svc";
import { isWritable, lockBulkWrites } from "svc/internal";
import type { StartersBatch } from "../importer.ts";
import type { Values } from "../kinds/shape.ts";
import { rowsWith } from "../matching.ts";
import { RowProblem } from "../tally.ts";
import { type CustomWrites, insertRows, type Pending, type Refusals, updateRows } from "../write.ts";
import { checkedSoFar } from "./checked.ts";
import type { Target } from "./targets.ts";
import type { Tree } from "./tree.ts";
import type { Writers } from "./writers.ts";

export function customWrites(
  batch: StartersBatch,
  { resource, table }: Target,
  { create, update }: Writers,
  tree: Tree,
): CustomWrites | undefined {
  const { starter } = batch;
  if (!starter || (!create.isCustom && !update.isCustom)) return undefined;
  const { writeAs, rehearse } = starter;
  const writable = Object.entries(resource.fields).filter(([, field]) => isWritable(field));
  const marks = ["_source_id", "_imported_name"].filter((name) => name in resource.fields);
  const inputOf = (row: Values, names: string[]) =>
    Object.fromEntries(names.map((name) => [name, row[name]]));

  const differing = ({ row, before }: Pending) =>
    writable.flatMap(([name, field]) =>
      isDeepStrictEqual(row[name], before ? before[name] : (field.default ?? null)) ? [] : name,
    );
  /** The changes that only the update takes. */
  const toUpdate = (one: Pending) =>
    differing(one).filter((name) => update.takes(name) && (one.before || !create.takes(name)));

  async function save(writer: JobTransaction, one: Pending): Promise<void> {
    const { row, before } = one;
    const changed = toUpdate(one);
    const held = writable.flatMap(([name]) => (row[name] === null ? [] : name));
    if (!before) {
      const answer = await writeAs(writer, create.tool, inputOf(row, held.filter(create.takes)));
      row.id = (answer[resource.answers.one] as Values).id as string;
    }
    if (changed.length === 0) return;
    await writeAs(writer, update.tool, { ...inputOf(row, changed), [update.idField as string]: row.id });
  }

  async function saveAll(writer: JobTransaction, pending: Pending[]): Promise<Refusals> {
    const refusals: Refusals = new Map();
    for (const one of pending) {
      await writer.session
        .savepoint?.(() => save(writer, one))
        .catch((error) => {
          if (!(error instanceof ToolError)) throw error;
          refusals.set(one, new RowProblem(null, error.message));
        });
    }
    const isMarked = ({ row, before }: Pending) =>
      marks.some((name) => (row[name] ?? null) !== (before?.[name] ?? null));
    const marked = pending.filter((one) => !refusals.has(one) && isMarked(one));
    await updateRows(
      { writer },
      table,
      marks,
      marked.map(({ row }) => inputOf(row, ["id", ...marks])),
    );
    return refusals;
  }

  /** Earlier rows of the file have been rolled back, so those that these rows refer to are put in place again. */
  async function rehearseAll(writer: JobTransaction, pending: Pending[]): Promise<Refusals> {
    await lockBulkWrites(writer, resource.module);
    const { created } = checkedSoFar(batch);
    const parentsOf = (row: Values): Values[] =>
      tree.links.map(({ name }) => created.get(row[name] as string)).filter((parent) => parent !== undefined);
    const above = new Set(pending.flatMap(({ row }) => parentsOf(row)));
    for (const row of above) for (const parent of parentsOf(row)) above.add(parent);
    const stored = Object.keys(resource.fields).filter((name) => !resource.fields[name]?.computed);
    await insertRows(
      { writer },
      table,
      ["id", ...stored.filter((name) => [...above].every((row) => name in row))],
      [...above],
    );

    const refusals = await saveAll(writer, pending);
    if (tree.links.length === 0) return refusals;
    // The handler may have filled in columns without which the row could not be put back.
    const made = new Map(pending.filter(({ before }) => !before).map(({ row }) => [row.id, row]));
    for (const row of await rowsWith({ ...batch, db: writer.db }, table, table.id, [...made.keys()]))
      Object.assign(made.get(row.id) as Values, row);
    return refusals;
  }

  return {
    takes: (one) =>
      Boolean((!one.before && create.isCustom) || (update.isCustom && toUpdate(one).length > 0)),
    save: (pending) =>
      batch.writer ? saveAll(batch.writer, pending) : rehearse((writer) => rehearseAll(writer, pending)),
  };
}
