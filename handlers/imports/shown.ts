import { and, eq, type SQL, sql } from "drizzle-orm";
import { isUuid, type Member, quoted, type ReadContext } from "svc";
import type { Import } from "../../generated/types.ts";
import { type ImportRow, imports } from "./tables.ts";
import { reportOf } from "./tally.ts";

type Viewer = ReadContext<"NOT_FOUND", Member>;

/** A member's own imports or, for an owner, all, less the kinds that this caller may not import. */
export function isVisible({ member, catalog, mayCall }: Viewer): SQL {
  const tools = [...catalog.tools.keys()].filter(mayCall);
  return and(
    member.role === "owner" ? undefined : eq(imports.member_id, member.id),
    sql`${imports.tool} = any(${sql.param(tools)}::text[])`,
  ) as SQL;
}

export async function visibleImport(ctx: Viewer, id: string): Promise<ImportRow> {
  const where = and(isVisible(ctx), eq(imports.id, id));
  const [row] = isUuid(id) ? await ctx.db.select().from(imports).where(where) : [];
  if (row) return row;
  throw ctx.error("NOT_FOUND", `There is no import ${quoted(id)} that this caller may see.`);
}

export function listedImport(row: ImportRow): Import {
  const { id, options, artifact_id, filename, dry_run, status, error, done, total, created_at, updated_at } =
    row;
  const { counts, skipped, also_created } = row.findings;
  const progress = { done, total };
  return {
    id,
    kind: options.kind,
    artifact_id,
    filename,
    dry_run,
    status,
    error,
    progress,
    counts,
    skipped,
    also_created,
    created_at,
    updated_at,
  };
}

/** The report comes at the end, so that following the progress stays cheap. */
export function shownImport(row: ImportRow): Import {
  const { status, columns, findings, skip_invalid, memory } = row;
  if (status !== "completed" && status !== "failed") return listedImport(row);
  const { kind, properties, ...reading } = row.options;
  const options = {
    ...reading,
    skip_invalid,
    ...(kind === "records" && { objectTypeKey: memory.objectTypeKey }),
  };
  return { ...listedImport(row), options, columns, ...reportOf(findings) };
}
