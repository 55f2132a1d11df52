import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { Tool } from "../contract/catalog.ts";
import type { OperationDefinition } from "../contract/resource.ts";
import { toToolError } from "../core/errors.ts";
import { writeAs } from "../core/executor.ts";
import type { WriteContext } from "../core/handler.ts";
import { validateInput } from "../core/validate.ts";
import { ToolError } from "../errors/tool-error.ts";
import { findMember } from "../identity/members.ts";
import type { Values } from "../storage/drizzle.ts";
import { visibleColumns } from "../storage/rows.ts";
import { statement } from "../storage/statement.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { quoted } from "../text/phrases.ts";
import { batchedRows } from "./batched-rows.ts";
import { lockBulkWrites } from "./bulk-lock.ts";
import { fieldsOfUniqueKeys } from "./conflicts.ts";
import type { ResourceRows } from "./rows.ts";
import { isUnchanged, merged } from "./values.ts";
import { checkedWrites, mergedFields } from "./writes.ts";

type Given = Values & { external_id: string };
type Outcome = "created" | "updated" | "unchanged";
type Saved = { id: unknown; external_id: string; outcome: Outcome };
/** Runs the resource's create or update with this input, and gives the record. */
type Write = (tool: Tool, input: Values) => Promise<Values>;

/** Each row goes through the resource's own create or update, so a rule in a custom handler holds here too. */
export function upsertOf(single: ResourceRows) {
  const { table, resource } = single;
  const { fields, answers, operations } = resource;
  const { external_id } = getTableColumns(table) as Values;
  // Each id has a look-up of its own. Given `= any(…)` and statistics from before the first upsert, Postgres reads every external id.
  const lockKnown = statement((db) => {
    const known = db
      .select(visibleColumns(table))
      .from(table)
      .where(and(eq(table.workspace_id, currentWorkspace), sql`${external_id} = wanted.id`))
      .for("no key update")
      .as("known");
    return db
      .select(known._.selectedFields)
      .from(sql`unnest(${sql.placeholder("ids")}::text[]) as wanted (id)`)
      .crossJoinLateral(known);
  });
  const [create, update] = [operations.create, operations.update] as [
    OperationDefinition,
    OperationDefinition,
  ];
  const batchedFor = batchedRows(table, mergedFields(resource));
  const keyFields = fieldsOfUniqueKeys(resource);

  async function save(ctx: WriteContext, write: Write, given: Given, stored?: Values): Promise<Saved> {
    const saved = (outcome: Outcome, { id }: Values) => ({ id, external_id: given.external_id, outcome });
    const creator = ctx.catalog.tools.get(create.tool) as Tool;
    const updater = ctx.catalog.tools.get(update.tool) as Tool;
    const entries = Object.entries(given);
    const initial = () =>
      entries
        .filter(([name]) => takes(creator, name))
        .map(([name, value]) => [name, fields[name]?.isMerged ? merged({}, value) : value]);
    const before = stored ?? (await write(creator, Object.fromEntries(initial())));

    const changes = entries.filter(([name, value]) => {
      if (!stored && takes(creator, name)) return false;
      const field = fields[name];
      return field ? !isUnchanged(field, before[name], value) : takes(updater, name);
    });
    const [fixed] = changes.find(([name]) => !takes(updater, name)) ?? [];
    if (fixed) {
      const message = `${fixed} is set only when the ${resource.labels.one} is created, and this one has another value.`;
      throw new ToolError("STATE_CONFLICT", message);
    }
    if (changes.length === 0) return saved(stored ? "unchanged" : "created", before);
    // A rule may weigh one value against another, so a custom handler also gets those that are unchanged.
    const sent = update.isCustom ? entries.filter(([name]) => takes(updater, name)) : changes;
    const after = await write(updater, {
      ...Object.fromEntries(sent),
      [update.idField as string]: before.id,
    });
    return saved(
      !stored ? "created" : after.updated_at === stored.updated_at ? "unchanged" : "updated",
      after,
    );
  }

  const changesKey = (row: Given, stored?: Values) =>
    stored && keyFields.some(([name, field]) => name in row && !isUnchanged(field, stored[name], row[name]));

  /** Saves the rows in a few statements. If any is refused it undoes them all and gives nothing, since it cannot tell which. */
  async function saveTogether(ctx: WriteContext, rows: Given[], known: Map<unknown, Values>) {
    if (create.isCustom || update.isCustom) return undefined;
    // Only a later row may take a unique value that a row gives up, and shared statements do not keep the rows' order.
    if (rows.some((row) => changesKey(row, known.get(row.external_id)))) return undefined;
    const writes = checkedWrites(resource, { ...single, ...batchedFor(ctx) }, findingEachOnce());
    const write: Write = async (tool, given) => {
      const input = validated(tool, given);
      if (tool.name === create.tool) return writes.insert(ctx, input);
      const { [update.idField as string]: id, ...changes } = input;
      return writes.update(ctx, id as string, changes);
    };
    const saveAll = async () => {
      const saving = rows.map((row) => save(ctx, write, row, known.get(row.external_id)));
      // No write may still be on its way when the savepoint rolls back.
      await Promise.allSettled(saving);
      return Promise.all(saving);
    };
    return ctx.session.savepoint?.(saveAll).catch((thrown) => void asRefusal(ctx, thrown));
  }

  async function saveInTurn(ctx: WriteContext, rows: Given[], known: Map<unknown, Values>) {
    const write: Write = async (tool, input) =>
      (await writeAs(tool, validated(tool, input), ctx))[answers.one] as Values;
    const saved: Saved[] = [];
    for (const [index, row] of rows.entries()) {
      const saving = save(ctx, write, row, known.get(row.external_id));
      saved.push(await saving.catch((thrown) => Promise.reject(inRow(index, row, asRefusal(ctx, thrown)))));
    }
    return saved;
  }

  return async (input: Values, ctx: WriteContext): Promise<Values> => {
    const rows = input.rows as Given[];
    refuseRepeats(rows);
    await lockBulkWrites(ctx, resource.module);
    // Only what differs from the stored record is written, so nobody else may change that record meanwhile.
    const found = (await lockKnown(ctx, { ids: rows.map((row) => row.external_id) })) as Values[];
    const known = new Map(found.map((row) => [row.external_id, row]));

    const saved = (await saveTogether(ctx, rows, known)) ?? (await saveInTurn(ctx, rows, known));
    const counts = { created: 0, updated: 0, unchanged: 0 };
    for (const { outcome } of saved) counts[outcome]++;
    return { ...counts, [answers.many]: saved };
  };
}

const takes = ({ input }: Tool, name: string) => Object.hasOwn(input.properties ?? {}, name);

/** The upsert's whole input has passed every other check, so only the tool's schema is left. */
const validated = (tool: Tool, input: Values) =>
  tool.validate(input) ? input : validateInput(tool, input).input;

/** A `findMember` for one call, whose rows mostly name the same few members. */
function findingEachOnce(): typeof findMember {
  const found = new Map<string, ReturnType<typeof findMember>>();
  return (context, id) => {
    const member = found.get(id) ?? findMember(context, id);
    found.set(id, member);
    return member;
  };
}

/** The error as a row's refusal. It throws one that is no row's fault, such as a time-out. */
function asRefusal({ catalog }: WriteContext, thrown: unknown): ToolError {
  const error = toToolError(thrown, catalog.errors);
  if ((catalog.errors[error.code]?.status ?? 500) >= 500) throw thrown;
  return error;
}

function refuseRepeats(rows: Given[]): void {
  const places = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    const first = places.get(row.external_id);
    if (first !== undefined)
      throw inRow(index, row, new ToolError("INVALID_FIELD", `rows[${first}] has the same external_id.`));
    places.set(row.external_id, index);
  }
}

function inRow(index: number, { external_id }: Given, { code, message }: ToolError): ToolError {
  return new ToolError(
    code,
    `rows[${index}], with the external_id ${quoted(external_id)}: ${message} No row was saved.`,
  );
}
