import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Member, type ReadContext, ToolError } from "svc";
import { isUuid, quoted } from "svc/internal";
import type { Import } from "../../generated/types.ts";
import { visibleAmong } from "../artifacts/index.ts";
import { type ImportRow, imports, isWaiting } from "./tables.ts";
import { reportOf } from "./tally.ts";

type Viewer = ReadContext<"NOT_FOUND", Member>;

const WITHHELD = "The file's name and the report are withheld, because you may not open that file.";
const QUOTES =
  "The warnings, bad rows and changes are withheld, because they show records that you may not read.";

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

/** Gives a function that shows any of these imports with `show`, or as its state and counts if its file is hidden. */
export async function presenterFor(ctx: Viewer, rows: ImportRow[], show: (row: ImportRow) => Import) {
  const files = rows.map(({ artifact_id }) => artifact_id);
  const visible = await visibleAmong(ctx, files);
  return (row: ImportRow): Import => {
    if (!visible.has(row.artifact_id))
      return { ...listedImport(row), filename: "", error: row.error && WITHHELD, content_withheld: WITHHELD };
    const shown = show(row);
    if (!shown.warnings || mayReadQuoted(ctx, row)) return shown;
    return { ...shown, warnings: [QUOTES], problems: undefined, changes: undefined };
  };
}

const mayReadQuoted = ({ mayCall }: Viewer, { findings: { readers = [] } }: ImportRow) =>
  readers.every((tools) => tools.some(mayCall));

/** For a `recheck`: a stored answer is handed out again only while the caller could get all that it holds. */
export async function assertStillShown(ctx: Viewer, shown: Import[]): Promise<void> {
  for (const { id, content_withheld, problems } of shown) {
    const row = await visibleImport(ctx, id);
    if (problems && !mayReadQuoted(ctx, row))
      throw new ToolError("FORBIDDEN", "This caller may no longer read these records. Make a new call.");
    if (content_withheld === undefined && (await visibleAmong(ctx, [row.artifact_id])).size === 0)
      throw new ToolError("FORBIDDEN", `${WITHHELD} Make a new call for the rest.`);
  }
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
    approval: (isWaiting(row) && row.card) || undefined,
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
  const { status, columns, findings } = row;
  if (status !== "completed" && status !== "failed") return listedImport(row);
  return { ...listedImport(row), options: optionsOf(row), columns, ...reportOf(findings) };
}

/** With the `artifact_id`, the input that would start it again. */
export function optionsOf({ options, skip_invalid, memory }: ImportRow) {
  const { kind, properties, timeZone, ...reading } = options;
  return {
    ...reading,
    skip_invalid,
    ...(kind === "records" && { objectTypeKey: memory.objectTypeKey }),
  };
}
