import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { Tool } from "../contract/catalog.ts";
import type { OperationDefinition } from "../contract/resource.ts";
import { toToolError } from "../core/errors.ts";
import { writeAs } from "../core/executor.ts";
import type { WriteContext } from "../core/handler.ts";
import { validateInput } from "../core/validate.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { Values } from "../storage/drizzle.ts";
import { visibleColumns } from "../storage/rows.ts";
import { statement } from "../storage/statement.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { quoted } from "../text/phrases.ts";
import { lockBulkWrites } from "./bulk-lock.ts";
import type { ResourceRows } from "./rows.ts";
import { isUnchanged, merged } from "./values.ts";

type Given = Values & { external_id: string };
type Outcome = "created" | "updated" | "unchanged";

/** Each row goes through the resource's own create or update, so a rule in a custom handler holds here too. */
export function upsertOf({ table, resource }: ResourceRows) {
  const { fields, answers, operations } = resource;
  const { external_id } = getTableColumns(table) as Values;
  const lockKnown = statement((db) =>
    db
      .select(visibleColumns(table))
      .from(table)
      .where(
        and(eq(table.workspace_id, currentWorkspace), sql`${external_id} = any(${sql.placeholder("ids")})`),
      )
      .for("no key update"),
  );
  const [create, update] = [operations.create, operations.update] as [
    OperationDefinition,
    OperationDefinition,
  ];

  async function write(ctx: WriteContext, tool: Tool, input: Values): Promise<Values> {
    return (await writeAs(tool, validateInput(tool, input).input, ctx))[answers.one] as Values;
  }

  async function save(
    ctx: WriteContext,
    given: Given,
    stored: Values | undefined,
  ): Promise<[Outcome, Values]> {
    const [creator, updater] = [create, update].map(({ tool }) => ctx.catalog.tools.get(tool)) as [
      Tool,
      Tool,
    ];
    const takes = ({ input }: Tool, name: string) => Object.hasOwn(input.properties ?? {}, name);
    const entries = Object.entries(given);
    const initial = entries
      .filter(([name]) => takes(creator, name))
      .map(([name, value]) => [name, fields[name]?.isMerged ? merged({}, value) : value]);
    const before = stored ?? (await write(ctx, creator, Object.fromEntries(initial)));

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
    if (changes.length === 0) return [stored ? "unchanged" : "created", before];
    // A rule may weigh one value against another, so a custom handler also gets those that are unchanged.
    const sent = update.isCustom ? entries.filter(([name]) => takes(updater, name)) : changes;
    const after = await write(ctx, updater, {
      ...Object.fromEntries(sent),
      [update.idField as string]: before.id,
    });
    return [!stored ? "created" : after.updated_at === stored.updated_at ? "unchanged" : "updated", after];
  }

  return async (input: Values, ctx: WriteContext): Promise<Values> => {
    const rows = input.rows as Given[];
    refuseRepeats(rows);
    await lockBulkWrites(ctx, resource.module);
    // Only what differs from the stored record is written, so nobody else may change that record meanwhile.
    const found = (await lockKnown(ctx, { ids: rows.map((row) => row.external_id) })) as Values[];
    const known = new Map(found.map((row) => [row.external_id, row]));

    const counts = { created: 0, updated: 0, unchanged: 0 };
    const saved = [];
    for (const [index, row] of rows.entries()) {
      const [outcome, { id }] = await save(ctx, row, known.get(row.external_id)).catch((thrown) => {
        const error = toToolError(thrown, ctx.catalog.errors);
        throw (ctx.catalog.errors[error.code]?.status ?? 500) < 500 ? inRow(index, row, error) : thrown;
      });
      counts[outcome]++;
      saved.push({ id, external_id: row.external_id, outcome });
    }
    return { ...counts, [answers.many]: saved };
  };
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
